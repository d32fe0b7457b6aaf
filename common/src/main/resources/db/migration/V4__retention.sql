-- What retention, exports and the gauges look up.

alter table run add column pruned boolean not null default false; -- its attempts and its backlog are gone
create index on run (ended_at) where not pruned;
create index on run (started_at) where status = 'paused';

create index on alert (sha256) where sha256 is not null;
create index on alert (raised_at) where not resolved;
create index on invalid_record (sha256);
create index on record (item_id);
