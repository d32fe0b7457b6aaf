-- How each record is keyed, so that a job whose key changes finds its records again.
alter table record
    add column link_key   text,                           -- what identifies its link on any page of the list
    add column keyed_by   text not null default '',       -- the key that the job had; empty if that is not known
    add column awaits_key boolean not null default false; -- it lacks a field of that key, and is matched when next read
create index on record (job, list, keyed_by);
create index on record (job, list) where awaits_key;
create index on record_parent (job, md5(parent_key));

-- How often each field of a named job has had a value.
create table field_fill (
    job           text not null,
    seed          text not null, -- without any date in it
    list          text not null,
    field         text not null,
    seen          bigint not null,
    filled        bigint not null,
    recent_seen   bigint not null default 0, -- the latest records, while too few of them have it
    recent_filled bigint not null default 0,
    recent_since  timestamptz
);
create unique index on field_fill (job, md5(seed), list, field);
