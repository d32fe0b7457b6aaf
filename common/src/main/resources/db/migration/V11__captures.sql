-- Captures, packed bodies, replays and deletion. The frontier writes these tables; fetchers read the first three.

create table store_state (
    packing    boolean not null, -- small bodies go into segments
    held_until timestamptz       -- nothing is removed from the store before this
);
create unique index on store_state ((true));
-- A store that has had a run keeps its layout until `amble store pack`.
insert into store_state (packing) select not exists (select from run);

-- A request with its answer, or a page as the browser rendered it. A replay's rows share the records of its source.
create table capture (
    run_id      text not null,
    key         uuid not null, -- of the method, the URL and the request's body
    captured_at timestamptz not null,
    id          uuid not null,
    status      integer not null,
    failed      boolean not null, -- broken, refused or a passing error
    sha256      text,             -- null for an empty body
    segment     uuid,             -- with the next two: its records, up to the body
    head_offset bigint,
    head_length integer,
    rendering   text,             -- JSON, in place of those three
    primary key (run_id, key, captured_at, id)
);
create index on capture (sha256, captured_at) where sha256 is not null;
create index on capture (segment, head_offset);

-- A row for each copy of a packed body, so that a writer never depends on a copy that compaction is about to drop.
create table packed_body (
    sha256      text not null,
    segment     uuid not null, -- sorts by age
    body_offset bigint not null,
    bytes       integer not null,
    primary key (sha256, segment)
);
create index on packed_body (segment, body_offset);

alter table item add column page_sha256 text; -- of the page that a record was read from
create index on item (page_sha256) where page_sha256 is not null;

alter table run
    add column replay_of text,
    add column as_of     timestamptz, -- of a replay: when the run began that made the requests
    add column deleting  boolean not null default false;
create index on run (id) where deleting;

-- Every reference to a body. A table that names bodies belongs here, and needs an index on that column.
create view named_body as
select sha256 from item
union all select sha256 from capture
union all select sha256 from known_copy
union all select sha256 from alert
union all select sha256 from invalid_record
union all select sha256 from asset;

-- A function, so that each body costs a few index probes whatever the planner expects.
create function body_is_named(hash text) returns boolean language plpgsql stable
    set search_path from current set enable_seqscan = off set plan_cache_mode = force_generic_plan as $$
begin
    return exists (select from named_body where sha256 = hash);
end $$;

-- Bodies that a deleted run named. Each is removed unless something else names it.
create table released_body (
    sha256     text primary key,
    written_at timestamptz -- set when it has to wait for runs that began before this
);

-- Segments that are to be compacted, or have been and wait for their readers.
create table segment_removal (
    segment    uuid primary key,
    urgent     boolean not null, -- it holds data of a deleted run
    retired_at timestamptz
);

create view history.captures as
select c.id, c.run_id as run, r.job, a.url, c.captured_at, c.status, c.failed, c.rendering is not null as rendered, c.sha256
from capture c
join run r on r.id = c.run_id and not r.checking
left join attempt a on a.id = c.id;
comment on view history.captures is 'A row for each answer that a run has kept, and for each page that the browser rendered.';
comment on column history.captures.url is 'Null where history.requests has no row for it.';
comment on column history.captures.failed is 'Broken, refused or a passing error. A replay does not give it.';
comment on column history.captures.sha256 is 'Of the body; for a 304, of the stored copy. Null for an empty body.';
