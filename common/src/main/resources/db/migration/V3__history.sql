-- The public face of the database. No view may show a job's document, a run's spec, headers or cookies.

create schema history;
comment on schema history is 'What Amble has done. Read-only, and free of secrets.';

create function millis_in(spans tstzmultirange) returns bigint language sql immutable
    return (select coalesce(round(1000 * extract(epoch from sum(upper(span) - lower(span)))), 0) from unnest(spans) span);

-- Where the time of a unit went, or of the whole run when unit_id is null.
--
-- Each instant belongs to one phase, the first that applies of reveal, scroll, network and wait. The shares are
-- differences of rounded running totals, so they add up exactly and none is negative.
--
-- `least` is a lower bound. On one host, all the requests of a tier and of the heavier ones lie at least that tier's
-- interval apart (the intervals are those of Tier.java), and so do all but robots.txt for a Crawl-delay.
create function measure_time(run_id text, unit_id bigint) returns jsonb
    language plpgsql stable security definer
    set search_path from current set jit = off set enable_seqscan = off as $$
declare
    units bigint[];
    began timestamptz;
    ended timestamptz;
    pace  jsonb;
    whole tstzmultirange;
begin
    select r.started_at, r.ended_at, r.spec -> 'pace' into began, ended, pace from run r where r.id = measure_time.run_id;
    if measure_time.unit_id is null then
        units := array(select u.id from unit u where u.run_id = measure_time.run_id);
    else
        units := array[measure_time.unit_id];
        select u.started_at, coalesce(u.ended_at, ended) into began, ended from unit u where u.id = measure_time.unit_id;
    end if;
    ended := coalesce(ended, statement_timestamp());
    whole := tstzmultirange(tstzrange(least(began, ended), ended));

    return (
        with requests as (
            select a.host, a.tier, a.revealing, a.wait_ms, a.duration_ms, a.url like '%/robots.txt' as robots,
                   tstzrange(a.started_at, a.started_at + greatest(a.duration_ms, 0) * interval '1 ms') as during
            from attempt a
            where a.unit_id = any (units)
        ), spans as (
            select case when revealing then 'reveal' else 'network' end as phase, during from requests
            union all
            select b.phase, b.during from browser_span b where b.unit_id = any (units)
        ), totals as (
            select millis_in(whole * range_agg(during) filter (where phase = 'reveal')) as to_reveal,
                   millis_in(whole * range_agg(during) filter (where phase <> 'network')) as to_scroll,
                   millis_in(whole * range_agg(during)) as to_network,
                   millis_in(whole) as to_wait
            from spans
        ), hosts as (
            select host, sum(duration_ms) as network_ms, sum(wait_ms) as queued_ms,
                   count(*) filter (where tier = 'crawl') as crawl,
                   count(*) filter (where tier <> 'file') as detail,
                   count(*) as file,
                   count(*) filter (where not robots) as delayed
            from requests
            group by host
        ), bounds as (
            select greatest((crawl - 1) * 1.5 * multiplier,
                            (detail - 1) * 0.5 * multiplier,
                            (file - 1) * greatest(0.25 * multiplier, min_interval),
                            (delayed - 1) * (select s.crawl_delay_ms / 1000.0 from host_state s where s.host = hosts.host)) as seconds
            from hosts, (select (pace ->> 'multiplier')::numeric as multiplier,
                                extract(epoch from (pace ->> 'minInterval')::interval) as min_interval) job
        )
        select jsonb_build_object(
            'seconds', round(to_wait / 1000.0, 3),
            'reveal', round(to_reveal / 1000.0, 3),
            'scroll', round((to_scroll - to_reveal) / 1000.0, 3),
            'network', round((to_network - to_scroll) / 1000.0, 3),
            'wait', round((to_wait - to_network) / 1000.0, 3),
            'summedNetwork', (select round(coalesce(sum(network_ms), 0) / 1000.0, 3) from hosts),
            'summedQueue', (select round(coalesce(sum(queued_ms), 0) / 1000.0, 3) from hosts),
            'least', (select round(coalesce(max(seconds), 0), 3) from bounds))
        from totals);
end $$;

create view history.alerts as
select a.id, a.run_id as run, r.job, u.seed, a.kind, a.message, a.url, a.sha256, a.bytes, a.raised_at, a.resolved
from alert a
join run r on r.id = a.run_id and not r.checking
left join unit u on u.id = a.unit_id;
comment on view history.alerts is 'A row for each alert.';
comment on column history.alerts.sha256 is 'Of the stored page that shows the problem.';
comment on column history.alerts.resolved is 'The run was resumed or retried after it.';

create view history.runs as
select r.id as run, r.job, r.kind, r.status, n.saved, n.unchanged, n.skipped, n.invalid, n.requests,
       (select coalesce(jsonb_agg(jsonb_strip_nulls(jsonb_build_object('kind', kind, 'message', message, 'url', url)) order by id), '[]')
        from (select * from alert a where a.run_id = r.id and not a.resolved order by a.id limit 100) unresolved) as alerts,
       round(greatest(extract(epoch from coalesce(r.ended_at, statement_timestamp()) - r.started_at), 0), 3) as seconds,
       r.request_id, r.reason,
       array(select text from note where run_id = r.id order by noted_at, text limit 100) as notes,
       (select seed from unit where id = n.first_unit) as seed, n.seeds, n.seeds_done,
       r.out_dir as out, r.started_at, r.ended_at
from run r
cross join lateral (
    select coalesce(sum(saved), 0)::bigint as saved, coalesce(sum(unchanged), 0)::bigint as unchanged,
           coalesce(sum(skipped), 0)::bigint as skipped, coalesce(sum(invalid), 0)::bigint as invalid,
           coalesce(sum(requests), 0)::bigint as requests, min(id) as first_unit,
           count(*) as seeds, count(*) filter (where state = 'done') as seeds_done
    from unit where run_id = r.id) n
where not r.checking;
comment on view history.runs is 'A row for each run, with the fields of --json.';
comment on column history.runs.alerts is 'The first 100 that are unresolved; history.alerts has all.';
comment on column history.runs.reason is 'Why it is paused or failed.';
comment on column history.runs.notes is 'Warnings, and caps that were met: the first 100.';
comment on column history.runs.seed is 'The first of its seeds.';

create view history.units as
select u.id as unit, u.run_id as run, r.job, u.seed, u.host, u.state,
       u.saved, u.unchanged, u.skipped, u.invalid, u.requests, u.candidates, u.stop_reason, u.started_at, u.ended_at,
       (t.timing ->> 'seconds')::numeric as seconds,
       round((t.timing ->> 'seconds')::numeric / nullif(u.saved, 0), 3) as seconds_per_item,
       (t.timing ->> 'network')::numeric as network_seconds,
       (t.timing ->> 'wait')::numeric as wait_seconds,
       (t.timing ->> 'scroll')::numeric as scroll_seconds,
       (t.timing ->> 'reveal')::numeric as reveal_seconds,
       (t.timing ->> 'summedNetwork')::numeric as summed_network_seconds,
       (t.timing ->> 'summedQueue')::numeric as summed_queue_seconds,
       (t.timing ->> 'least')::numeric as least_seconds
from unit u
join run r on r.id = u.run_id and not r.checking
-- The offset keeps the planner from measuring once for each column.
cross join lateral (
    select case when u.ended_at is null or u.timing is null then measure_time(u.run_id, u.id) else u.timing end as timing
    offset 0) t;
comment on view history.units is 'A row for each seed of a run. Network, wait, scroll and reveal seconds add up to seconds.';
comment on column history.units.candidates is 'Links, pictures or entries met.';
comment on column history.units.network_seconds is 'Wall clock: a request was in flight, and nothing was being revealed or scrolled.';
comment on column history.units.wait_seconds is 'Wall clock: nothing was in flight and the browser was idle.';
comment on column history.units.scroll_seconds is 'Wall clock: the browser was loading or scrolling a page, and nothing was being revealed.';
comment on column history.units.reveal_seconds is 'Wall clock: the browser was clicking, or the page behind a picture was in flight.';
comment on column history.units.summed_network_seconds is 'Summed over parallel requests, so it may exceed seconds.';
comment on column history.units.summed_queue_seconds is 'Time in a host''s queue, summed over parallel requests, so it may exceed seconds.';
comment on column history.units.least_seconds is 'The least time that the spacing rule allowed for these requests, on the slowest host.';

create view history.requests as
select a.run_id as run, a.unit_id as unit, a.host, a.url, a.tier, a.started_at, a.wait_ms, a.duration_ms,
       a.status, a.bytes, a.error, a.replica
from attempt a
join run r on r.id = a.run_id and not r.checking;
comment on view history.requests is 'A row for each attempt: robots.txt, redirect hops, retries and the browser''s requests included.';
comment on column history.requests.started_at is 'When it was written to the wire.';
comment on column history.requests.wait_ms is 'How long it stood in its host''s queue.';

create view history.items as
select i.id, i.run_id as run, r.job, i.unit_id as unit, u.seed, i.kind, i.number, i.url, i.page, i.title, i.file,
       i.sha256, i.bytes, i.media_type, i.width, i.height, i.found_by, i.small,
       i.list, i.key, i.parents, i.fields::jsonb as fields, i.saved_at
from item i
join run r on r.id = i.run_id and not r.checking
join unit u on u.id = i.unit_id
where not i.withdrawn;
comment on view history.items is 'A row for each saved image, page or record.';
comment on column history.items.number is 'Its place on the seed''s pages, from 1.';
comment on column history.items.found_by is 'The step that found an image''s original.';
comment on column history.items.small is 'The image stayed thumbnail-sized.';

create view history.skipped as
select s.id, s.run_id as run, r.job, s.unit_id as unit, u.seed, s.url, s.cause, s.reason, s.skipped_at
from skipped s
join run r on r.id = s.run_id and not r.checking
left join unit u on u.id = s.unit_id;
comment on view history.skipped is 'A row for each URL that was given up, with its reason.';

create view history.invalid as
select v.id, v.run_id as run, r.job, v.unit_id as unit, v.list, v.url, v.fields, v.problems, v.sha256, v.bytes
from invalid_record v
join run r on r.id = v.run_id and not r.checking;
comment on view history.invalid is 'A row for each record that was set aside, with the rules that it broke.';
comment on column history.invalid.sha256 is 'Of the stored page that it was read from.';

create view history.records as
select c.job, c.list, c.key, c.url, c.fields,
       array(select p.parent_key from record_parent p where p.job = c.job and p.record_id = c.id order by 1) as parents,
       c.listed_from as listed_at, c.first_seen_at, c.last_seen_at, c.last_changed_at, c.item_id as item
from record c
where c.job not like 'run:%';
comment on view history.records is 'A row for each record of a named job, in its newest version. Those of unnamed jobs are in history.items.';
comment on column history.records.listed_at is 'The date that the listing gives it.';

create view history.hosts as
-- Steps through the index from host to host, rather than reading every attempt.
with recursive asked (host) as (
    select min(host) from attempt
    union all
    select (select min(a.host) from attempt a where a.host > asked.host) from asked where asked.host is not null
), known as (
    select host from asked where host is not null union select host from host_state union select host from host_rule
)
select k.host,
       case when o.blocked then 'blocked'
            when s.paused_at > statement_timestamp() - interval '10 minutes' then 'paused'
            when s.closed_until > statement_timestamp() then 'closed'
            when o.slow > 1 or s.widening > 1 then 'slowed'
            else 'open' end as state,
       case when o.blocked then 'blocked with `amble hosts block`'
            when s.paused_at > statement_timestamp() - interval '10 minutes' or s.closed_until > statement_timestamp() then s.reason
            when o.slow > 1 then 'slowed with `amble hosts slow`'
            when s.widening > 1 then 'it refused requests, and its pace is recovering' end as reason,
       coalesce(o.slow, 1) as slow, coalesce(s.widening, 1) as widening, coalesce(kept.crawl_delay_ms, 0) as crawl_delay_ms,
       case when s.closed_until > statement_timestamp() then s.closed_until end as closed_until,
       kept.day, coalesce(kept.day_count, 0) as day_count,
       (select max(a.started_at) from attempt a where a.host = k.host) as last_request_at
from known k
left join host_rule o on o.host = k.host
left join host_state kept on kept.host = k.host
left join host_state s on s.host = k.host and (o.reset_at is null or s.updated_at > o.reset_at);
comment on view history.hosts is 'A row for each host, with its present state: open, slowed, closed, paused or blocked.';
comment on column history.hosts.slow is 'The operator''s factor on its intervals.';
comment on column history.hosts.widening is 'The factor on its intervals that its own refusals caused.';
comment on column history.hosts.day_count is 'Requests counted against a daily cap on that day.';

create view history.last_collected as
select job, seed, mark, collected_at from mark where job not like 'run:%';
comment on view history.last_collected is 'A row for each named job and seed.';
comment on column history.last_collected.mark is 'The newest listing date up to which everything has been collected.';
