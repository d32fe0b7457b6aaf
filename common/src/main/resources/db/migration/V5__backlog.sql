-- The visited set and the backlog part company, so that a link costs one narrow row and a line in a wide one.

-- An older frontier must enter no link while they are copied. Units come first, as in every transaction.
lock table unit, link in access exclusive mode;

-- Links that differ only in their URL, as those of one page do, share a row. Rows are never updated: a cursor in the
-- unit says how far each queue has been read.
create table backlog (
    unit_id    bigint not null,
    position   bigint not null, -- of the row's last link; the others have the positions just before it
    queue      integer not null,
    errand     text not null,   -- JSON, of the first link
    other_urls text not null,   -- of the rest, one on each line
    primary key (unit_id, queue, position)
);
insert into backlog select unit_id, position, queue, errand, '' from link;

alter table link drop column queue, drop column position, drop column errand;
alter table link rename to visited;
alter index link_pkey rename to visited_pkey;

-- So that nothing slows down in a run of a million seeds.
drop index unit_start_at_idx;
create index on unit (run_id, start_at, id) where state = 'waiting';
create index on unit (run_id, id);
create index on alert using hash (message) where not resolved;

-- Parents belong to the entry, whose id is not the record's where the key comes from the detail page.
create or replace view history.records as
select c.job, c.list, c.key, c.url, c.fields,
       array(select p.parent_key from record_parent p where p.job = c.job and p.record_id = c.entry_id order by 1) as parents,
       c.listed_from as listed_at, c.first_seen_at, c.last_seen_at, c.last_changed_at, c.item_id as item
from record c
where c.job not like 'run:%';

-- It runs at the end of every unit, and planning it took longer than running it.
alter function measure_time set plan_cache_mode = force_generic_plan;
