-- Each frontier fills this from the enum Tier as it starts, so the intervals are stated only there.
create table tier (
    name        text primary key,
    interval_ms integer not null
);

create or replace function measure_time(run_id text, unit_id bigint) returns jsonb
    language plpgsql stable security definer
    set search_path from current set jit = off set enable_seqscan = off set plan_cache_mode = force_generic_plan as $$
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
        ), tiers as (
            select max(interval_ms) filter (where name = 'crawl') / 1000.0 as crawl_s,
                   max(interval_ms) filter (where name = 'detail') / 1000.0 as detail_s,
                   max(interval_ms) filter (where name = 'file') / 1000.0 as file_s
            from tier
            where name in ('crawl', 'detail', 'file')
        ), bounds as (
            select greatest((crawl - 1) * tiers.crawl_s * multiplier,
                            (detail - 1) * tiers.detail_s * multiplier,
                            (file - 1) * greatest(tiers.file_s * multiplier, min_interval),
                            (delayed - 1) * (select s.crawl_delay_ms / 1000.0 from host_state s where s.host = hosts.host)) as seconds
            from hosts, tiers, (select (pace ->> 'multiplier')::numeric as multiplier,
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
