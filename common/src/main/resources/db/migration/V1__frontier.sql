-- The tables that the frontier writes. Enumerations are stored as lower-case text.

create table job (
    name        text primary key,
    kind        text not null,
    document    text not null, -- as submitted, secrets included
    schedule    text,
    zone        text not null,
    next_run_at timestamptz
);

create table run (
    id             text primary key,
    request_id     text unique,
    job            text,
    kind           text,  -- null, like spec, for a seed that was refused
    spec           jsonb, -- the Job without seeds, headers and cookies; its webhook is secret
    status         text not null check (status in ('running', 'paused', 'complete', 'alerted', 'failed', 'cancelled')),
    reason         text,  -- why it is paused or failed
    loopback       boolean not null default false,
    checking       boolean not null default false, -- a trial by `amble check`, removed afterwards
    out_dir        text,
    started_at     timestamptz not null,
    resumed_at     timestamptz not null,
    deadline       timestamptz,
    ended_at       timestamptz,
    timing         jsonb, -- measure_time(), once it has ended
    verdict_unsent boolean not null default false
);
create index on run (started_at);
create index on run (job, started_at);
create index on run (id) where ended_at is null;
create index on run (id) where verdict_unsent;

-- The cookies that a user supplied. The fetcher imports them into its jar whenever the version grows.
create table session (
    jar       text primary key, -- 'job:NAME' or 'run:ID'
    cookies   text,             -- Netscape format
    file_hash uuid,             -- of the job's own file, so that an unchanged one is not imported again
    version   integer not null
);

create table run_access (
    run_id     text primary key references run on delete cascade,
    jar        text not null,
    user_agent text,
    headers    jsonb not null
);

create table unit (
    id             bigint generated always as identity primary key,
    run_id         text not null references run on delete cascade,
    seed           text not null,
    host           text not null,
    state          text not null check (state in ('waiting', 'open', 'done')),
    start_at       timestamptz, -- null while it waits for the unit before it
    started_at     timestamptz,
    ended_at       timestamptz,
    saved          bigint not null default 0,
    unchanged      bigint not null default 0,
    skipped        bigint not null default 0,
    invalid        bigint not null default 0,
    requests       bigint not null default 0,
    candidates     bigint not null default 0, -- links, pictures or entries met
    stop_reason    text,
    cookie_version bigint not null default 0,
    progress       jsonb, -- the backlog's cursors, and what the job's policy keeps
    timing         jsonb
);
create index on unit (run_id, host);
create index on unit using hash (seed);
create index on unit (start_at) where state = 'waiting';
create index on unit (run_id, state) where state <> 'done';

-- The tables from here on grow with every URL, and spare themselves the cost of foreign keys.

-- The visited set and the backlog in one. Rows are never updated: a cursor in the unit says how far each queue is.
create table link (
    unit_id  bigint not null,
    key      uuid not null,
    queue    integer not null,
    position bigint not null,
    errand   text not null, -- JSON
    primary key (unit_id, key)
);
create index on link (unit_id, queue, position);

-- A link is fetched once in a run, by the first unit to reach it.
create table claim (
    run_id  text not null,
    key     uuid not null,
    unit_id bigint not null,
    primary key (run_id, key)
);

-- Open tasks only: a few for each unit and host. A row goes when its task ends.
create table task (
    id          bigint generated always as identity primary key,
    run_id      text not null,
    unit_id     bigint not null,
    host        text not null, -- empty, and partition null, for a render, which no fetcher owns
    partition   integer,
    tier        text not null,
    state       text not null check (state in ('timed', 'ready', 'out', 'halted')),
    not_before  timestamptz,
    waits_for   text,          -- why it is timed or halted
    release     integer not null default 0,
    epoch       bigint,
    released_at timestamptz,
    timeouts    integer not null default 0,
    body        text not null  -- JSON
) with (fillfactor = 60, autovacuum_vacuum_scale_factor = 0, autovacuum_vacuum_threshold = 5000, autovacuum_vacuum_cost_delay = 0);
create index on task (host);
create index on task (unit_id);
create index on task (not_before) where not_before is not null;

create table candidate (
    unit_id bigint not null,
    key     uuid not null,
    number  bigint not null,
    state   text not null check (state in ('waiting', 'held', 'fetching', 'click', 'clicking', 'saved', 'duplicate', 'dropped')),
    sha256  text, -- of the file that it ended on
    climb   text not null, -- JSON
    primary key (unit_id, key)
);
create index on candidate (unit_id, state, number);
create index on candidate (unit_id, sha256) where sha256 is not null;

create table item (
    id         uuid primary key,
    seq        bigint generated always as identity,
    run_id     text not null,
    unit_id    bigint not null,
    kind       text not null,
    number     bigint not null,
    url        text not null,
    page       text,
    title      text,
    file       text,
    sha256     text not null,
    bytes      bigint not null,
    media_type text,
    width      integer,
    height     integer,
    found_by   text,
    small      boolean not null default false,
    look       bytea,
    list       text,
    key        text,
    parents    jsonb,
    fields     json,
    saved_at   timestamptz not null default clock_timestamp(),
    held       boolean not null default false, -- a record whose parents are not all known yet
    withdrawn  boolean not null default false,
    unsent     boolean not null default true,  -- to amble.items
    unwritten  boolean not null                -- to the run's out_dir
);
create index on item (run_id, seq);
create index on item (sha256);
create index on item (unit_id, seq) where look is not null;
create index on item (seq) where unsent and not held;
create index on item (run_id, seq) where unwritten;

create table skipped (
    id         bigint generated always as identity primary key,
    run_id     text not null,
    unit_id    bigint not null,
    url        text not null,
    cause      text not null,
    reason     text not null,
    counted    boolean not null, -- towards the share that alerts
    retry      text,             -- JSON: what `amble retry` starts again
    skipped_at timestamptz not null default clock_timestamp()
);
create index on skipped (run_id, id);
create index on skipped (unit_id, id);

create table attempt (
    id          uuid primary key,
    run_id      text not null,
    unit_id     bigint not null,
    host        text not null,
    url         text not null,
    tier        text not null,
    revealing   boolean not null, -- the page behind a picture
    started_at  timestamptz not null,
    wait_ms     bigint not null,
    duration_ms bigint not null,
    status      integer,
    bytes       bigint not null,
    error       text,
    replica     text not null
);
create index on attempt (unit_id);
create index on attempt (host, started_at);

-- When the browser was at work for a unit.
create table browser_span (
    unit_id bigint not null,
    phase   text not null check (phase in ('scroll', 'reveal')),
    during  tstzrange not null
);
create index on browser_span (unit_id);

create table alert (
    id        bigint generated always as identity primary key,
    run_id    text not null references run on delete cascade,
    unit_id   bigint,
    kind      text not null,
    message   text not null,
    url       text,
    sha256    text, -- of the page that shows it
    bytes     bigint,
    raised_at timestamptz not null default clock_timestamp(),
    resolved  boolean not null default false -- by resuming or retrying the run
);
create index on alert (run_id);

-- What a user should hear of that is no alert: a warning, a cap that was met, a missing browser.
create table note (
    run_id   text not null references run on delete cascade,
    text     text not null,
    noted_at timestamptz not null default clock_timestamp()
);
create unique index on note (run_id, md5(text));

create table webhook (
    id          bigint generated always as identity primary key,
    run_id      text not null references run on delete cascade,
    payload     text not null,
    tries       integer not null default 0,
    next_try_at timestamptz not null default now()
);

-- What an operator has said of a host, for every job and replica.
create table host_rule (
    host     text primary key,
    slow     double precision not null default 1 check (slow >= 1),
    blocked  boolean not null default false,
    reset_at timestamptz -- fetchers forget the closures and widening from before this
);

create table learned_rule (
    host       text not null,
    key        uuid not null,
    link       text not null, -- the shape of the links behind the thumbnails
    rewrite    text not null, -- JSON
    learned_at timestamptz not null default clock_timestamp(),
    primary key (host, key)
);

-- What a job's name remembers. An unnamed records job is remembered as 'run:ID'.

create table known_copy (
    job      text not null,
    key      uuid not null,
    sha256   text not null,
    document text not null, -- JSON, with the validators
    primary key (job, key)
);
create index on known_copy (sha256);

create table record (
    job             text not null,
    id              uuid not null,
    entry_id        uuid not null, -- how a listing knows it; the same as id unless its key is only on its page
    list            text not null,
    key             text not null,
    url             text not null,
    fields          jsonb not null,
    listed_from     timestamptz,
    listed_until    timestamptz,
    item_id         uuid not null, -- its newest version
    first_seen_at   timestamptz not null,
    last_seen_at    timestamptz not null,
    last_changed_at timestamptz not null,
    primary key (job, id)
);
create index on record (job, entry_id);

create table record_parent (
    job        text not null,
    record_id  uuid not null, -- record.entry_id
    parent_key text not null
);
create unique index on record_parent (job, record_id, md5(parent_key));

create table invalid_record (
    id       bigint generated always as identity primary key,
    run_id   text not null references run on delete cascade,
    unit_id  bigint not null,
    list     text not null,
    url      text not null,
    fields   jsonb not null,
    problems text not null,
    sha256   text not null,
    bytes    bigint not null
);
create index on invalid_record (run_id);

-- Pages that a run set out to read and has no good record from. The next run starts with them.
create table owed_page (
    job     text not null,
    key     uuid not null,
    seed    text not null,
    errand  text not null, -- JSON
    doubted boolean not null default false, -- read, but a nested list on it was empty
    primary key (job, key)
);

create table mark (
    job          text not null,
    seed         text not null,
    mark         timestamptz,
    since        timestamptz,
    collected_at timestamptz not null
);
create unique index on mark (job, md5(seed));
