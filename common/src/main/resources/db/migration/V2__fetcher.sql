-- The tables that fetchers write.

create table lease (
    partition   integer primary key,
    epoch       bigint not null,
    owner       text not null,
    acquired_at timestamptz not null,
    expires_at  timestamptz not null -- a release sets it to the present
);

-- What limits a host, and must outlive its owner.
create table host_state (
    host           text primary key,
    widening       double precision not null default 1,
    crawl_delay_ms bigint not null default 0,
    closed_until   timestamptz,
    paused_at      timestamptz, -- it kept refusing or failing
    reason         text,        -- why it is closed or paused
    day            date,
    day_count      integer not null default 0,
    updated_at     timestamptz not null default now()
);
