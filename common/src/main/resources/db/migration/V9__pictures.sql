-- What became of each picture or film that a page showed. A unit's rows belong to whoever holds its lock.
create table picture (
    id         bigint not null default nextval('left_out_id_seq'), -- history.left_out pages through both tables
    unit_id    bigint not null,
    key        uuid not null, -- of the URL
    run_id     text not null,
    page       text not null,
    url        text not null,
    kept       boolean,       -- null until its original has been looked for
    rule       text not null,
    reason     text not null,
    versions   jsonb not null,
    sha256     text,          -- of the file that was saved
    decided_at timestamptz not null default clock_timestamp(),
    primary key (unit_id, key)
);
create index on picture (run_id, id);
create index on picture (run_id, rule) where kept is not true;
create index on picture (unit_id, sha256) where sha256 is not null;

-- The key under which the run would claim the URL. A link that one page leaves out, another may lead to.
alter table left_out add column claim_key uuid;

alter table item add column post text, add column post_title text;

-- The last value of {counter} in file names, for a job's name or an out folder.
create table file_counter (
    name  text primary key,
    value bigint not null
);

create view history.pictures as
select p.id, p.run_id as run, r.job, p.unit_id as unit, u.seed, p.page, p.url,
       case when untried then false else p.kept end as kept,
       case when untried then 'run.limit' else p.rule end as rule,
       case when untried then 'the run ended before it was tried' else p.reason end as reason,
       p.versions, p.sha256, p.decided_at
from picture p
join run r on r.id = p.run_id and not r.checking
join unit u on u.id = p.unit_id
cross join lateral (select p.kept is null and u.state = 'done' as untried) t;
comment on view history.pictures is 'A row for each picture or film that a seed''s pages showed, with the rule that decided.';
comment on column history.pictures.url is 'As the page shows it, so often a thumbnail.';
comment on column history.pictures.kept is 'Null while its original is being looked for.';
comment on column history.pictures.rule is 'A stable id, such as place.margin.';
comment on column history.pictures.versions is 'What was tried, in order: url, and width and height or result.';

create or replace view history.left_out as
select l.id, l.run_id as run, r.job, l.unit_id as unit, u.seed, l.url, l.page, l.rule, l.reason, l.left_out_at
from left_out l
join run r on r.id = l.run_id and not r.checking
left join unit u on u.id = l.unit_id
union all
select id, run, job, unit, seed, url, page, rule, reason, decided_at
from history.pictures where not kept and rule not in ('file.failed', 'album.cover');
comment on view history.left_out is 'A row for each link or picture that a run saw and, by a rule, did not take.';

create or replace view history.items as
select i.id, i.run_id as run, r.job, i.unit_id as unit, u.seed, i.kind, i.number, i.url, i.page, i.title, i.file,
       i.sha256, i.bytes, i.media_type, i.width, i.height, i.found_by, i.small,
       i.list, i.key, i.parents, i.fields::jsonb as fields, i.saved_at, i.post, i.post_title
from item i
join run r on r.id = i.run_id and not r.checking
join unit u on u.id = i.unit_id
where not i.withdrawn;
comment on column history.items.post is 'The post or album that an image belongs to.';

create or replace view history.runs as
select r.id as run, r.job, r.kind, r.status, n.saved, n.unchanged, n.skipped, n.invalid, n.requests,
       (select coalesce(jsonb_agg(jsonb_strip_nulls(jsonb_build_object('kind', kind, 'message', message, 'url', url)) order by id), '[]')
        from (select * from alert a where a.run_id = r.id and not a.resolved order by a.id limit 100) unresolved) as alerts,
       round(greatest(extract(epoch from coalesce(r.ended_at, statement_timestamp()) - r.started_at), 0), 3) as seconds,
       r.request_id, r.reason,
       array(select text from note where run_id = r.id order by noted_at, text limit 100) as notes,
       (select seed from unit where id = n.first_unit) as seed, n.seeds, n.seeds_done,
       r.out_dir as out, r.started_at, r.ended_at,
       (select coalesce(jsonb_object_agg(rule, count), '{}')
        from (select rule, sum(count) as count from left_out_count where run_id = r.id group by rule having sum(count) > 0
              union all
              select case when p.kept is null then 'run.limit' else p.rule end, count(*)
              from picture p join unit u on u.id = p.unit_id
              where p.run_id = r.id and p.kept is not true and (p.kept is not null or u.state = 'done')
                and p.rule not in ('file.failed', 'album.cover')
              group by 1) by_rule) as left_out
from run r
cross join lateral (
    select coalesce(sum(saved), 0)::bigint as saved, coalesce(sum(unchanged), 0)::bigint as unchanged,
           coalesce(sum(skipped), 0)::bigint as skipped, coalesce(sum(invalid), 0)::bigint as invalid,
           coalesce(sum(requests), 0)::bigint as requests, min(id) as first_unit,
           count(*) as seeds, count(*) filter (where state = 'done') as seeds_done
    from unit where run_id = r.id) n
where not r.checking;
