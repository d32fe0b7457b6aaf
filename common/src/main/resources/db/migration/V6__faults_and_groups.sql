-- What keeps a replica from working, such as a broken body store. A row goes when its fault is mended.

create table fetcher_fault (
    fetcher     text primary key, -- lease.owner
    waiting_for text not null,
    since       timestamptz not null default now()
);

create table frontier_fault (
    frontier    text primary key,
    waiting_for text not null,
    since       timestamptz not null default now(),
    seen_at     timestamptz not null default now()
);

-- The faults of replicas that are alive, and the partitions that each holds up. A frontier's holds up all: null.
create view live_fault as
select 'fetcher ' || f.fetcher as replica, f.waiting_for, f.since, array_agg(l.partition) as partitions
from fetcher_fault f join lease l on l.owner = f.fetcher and l.expires_at > now()
group by f.fetcher
union all
select 'frontier ' || frontier, waiting_for, since, null from frontier_fault where seen_at > now() - interval '10 seconds';

create index on alert (run_id) where kind = 'outage' and not resolved;

-- How much each fetcher wants of the budget of a domain or an address. A row counts while its fetcher has a lease.
create table group_demand (
    name       text not null,
    fetcher    text not null, -- lease.owner
    per_second double precision not null,
    budget     double precision not null, -- that fetcher's AMBLE_GROUP_RATE
    held_runs  text[] not null,           -- those that wait for the budget there
    written_at timestamptz not null default now(),
    primary key (name, fetcher)
);
create index on group_demand (fetcher);
create index on group_demand (name) where held_runs <> '{}';
