-- What the dashboard's actions need. The frontier writes these.

-- The job as it was submitted, so that a run can be repeated or edited. Its headers and cookies are in run_access and session.
create table run_document (
    run_id      text primary key references run on delete cascade,
    document    text not null, -- JSON
    had_headers boolean not null,
    had_cookies boolean not null
);

alter table job add column paused boolean not null default false; -- its schedule starts nothing

-- Browser sessions that were signed out and sign-in links that were used, until they would have expired.
create table revoked_secret (
    nonce      text primary key,
    expires_at timestamptz not null
);

create index on record (job, last_changed_at desc, id);
create index on invalid_record (run_id, id);

alter table run
    add column stopped_at timestamptz, -- when it last stopped running
    add column idle interval not null default '0'; -- the pauses and the time before a retry that lie behind it

-- A trigger, since several statements change a run's status, and older frontiers do too.
create function count_idle_time() returns trigger language plpgsql as $$
begin
    if old.status <> 'running' then
        new.idle := old.idle + (clock_timestamp() - coalesce(old.stopped_at, old.ended_at, clock_timestamp()));
    end if;
    new.stopped_at := case when new.status <> 'running' then clock_timestamp() end;
    return new;
end $$;

create trigger count_idle_time before update of status on run
    for each row when (old.status <> new.status) execute function count_idle_time();

alter table alert add column dismissed boolean not null default false;

create or replace view history.alerts as
select a.id, a.run_id as run, r.job, u.seed, a.kind, a.message, a.url, a.sha256, a.bytes, a.raised_at, a.resolved,
       case when a.resolved then 'resolved'
            when (select true from run later
                  where later.job = r.job and later.started_at > r.started_at and later.status = 'complete' limit 1)
                then 'recovered'
            when r.job is null and (
                  select true from unit same join run later on later.id = same.run_id
                  where same.seed = u.seed and later.kind = r.kind and later.started_at > r.started_at
                    and later.status = 'complete' and not later.checking and later.replay_of is null limit 1)
                then 'recovered'
            when a.dismissed then 'dismissed'
            else 'open' end as state
from alert a
join run r on r.id = a.run_id and not r.checking
left join unit u on u.id = a.unit_id;
comment on column history.alerts.state is
    'open, resolved (by resuming or retrying), recovered (a later run of the job, or of the seed, was complete) or dismissed.';
