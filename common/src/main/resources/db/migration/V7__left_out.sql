-- What a run saw and, by a rule, did not take. Like the other tables that grow with every URL, it has no foreign keys.
create table left_out (
    id          bigint generated always as identity,
    run_id      text not null,
    key         uuid not null, -- of the rule and the URL
    unit_id     bigint not null,
    url         text not null,
    page        text not null,
    rule        text not null,
    reason      text not null,
    left_out_at timestamptz not null default clock_timestamp(),
    primary key (run_id, key)
);
create index on left_out (run_id, id);

-- Spares a run's progress from counting those rows. A unit's rows belong to whoever holds its lock.
create table left_out_count (
    run_id  text not null,
    unit_id bigint not null,
    rule    text not null,
    count   bigint not null,
    primary key (run_id, unit_id, rule)
);

alter table run add column signed_in boolean not null default false; -- it acts as a user
update run r set signed_in = true from run_access a join session s using (jar) where a.run_id = r.id;

create view history.left_out as
select l.id, l.run_id as run, r.job, l.unit_id as unit, u.seed, l.url, l.page, l.rule, l.reason, l.left_out_at
from left_out l
join run r on r.id = l.run_id and not r.checking
left join unit u on u.id = l.unit_id;
comment on view history.left_out is 'A row for each URL that a run saw and, by a rule, did not take. None counts as skipped.';
comment on column history.left_out.url is 'Without session ids and the values of one-time tokens.';
comment on column history.left_out.page is 'Where it was first seen.';
comment on column history.left_out.rule is 'A stable id, such as link.acts.';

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
        from (select rule, sum(count) as count from left_out_count where run_id = r.id group by rule) by_rule) as left_out
from run r
cross join lateral (
    select coalesce(sum(saved), 0)::bigint as saved, coalesce(sum(unchanged), 0)::bigint as unchanged,
           coalesce(sum(skipped), 0)::bigint as skipped, coalesce(sum(invalid), 0)::bigint as invalid,
           coalesce(sum(requests), 0)::bigint as requests, min(id) as first_unit,
           count(*) as seeds, count(*) filter (where state = 'done') as seeds_done
    from unit where run_id = r.id) n
where not r.checking;
comment on column history.runs.left_out is 'Counts by rule; history.left_out has the rows.';
