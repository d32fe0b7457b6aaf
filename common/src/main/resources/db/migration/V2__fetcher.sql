-- The tables that fetchers write.

create sequence lease_epoch;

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
    state          jsonb,       -- all of it, as fetchers read it
    epoch          bigint not null default 0, -- with revision, orders the writes of successive owners
    revision       bigint not null default 0,
    updated_at     timestamptz not null default now()
);

create table robots (
    url        text primary key,
    text       bytea not null, -- empty where the site has none
    fetched_at timestamptz not null,
    expires_at timestamptz not null
);

create sequence cookie_version;

create table cookie_jar (
    jar     text not null,
    site    text not null, -- a registrable domain or an IP address
    cookies text not null, -- JSON; secret
    source  text not null, -- the version and hash of the session that it started from
    version bigint not null,
    primary key (jar, site)
);

-- Answers that the browser can be given again.
create table asset (
    key        uuid primary key, -- of the request, and of who may have the answer
    status     integer not null,
    headers    text not null,    -- JSON
    sha256     text not null,
    bytes      bigint not null,
    renders    uuid[],           -- those that have had it, where each may have it only once
    changing   boolean not null default false, -- one render asked twice, so it is a feed or a poll
    expires_at timestamptz not null
);
create index on asset (sha256);
