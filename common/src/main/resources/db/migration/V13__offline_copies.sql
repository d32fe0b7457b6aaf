-- What an offline copy needs to know about pages. The frontier writes these.

alter table item add column removed_at timestamptz; -- when a later run of its job found the page gone

-- Where a link led, so that an offline copy can point it at the saved page.
create table redirect (
    run_id text not null references run on delete cascade,
    source text not null,
    target text not null
);
create index on redirect (run_id);

-- Finds the pages of one host that a job has, in order to ask for those that no link names any more.
create index known_copy_by_host on known_copy (job, substring(document from '"url":"https?://([^/"]+)'), key);

create view history.removed_pages as
select i.id, i.run_id as run, r.job, i.url, i.title, i.saved_at, i.removed_at
from item i join run r on r.id = i.run_id
where i.removed_at is not null;
comment on view history.removed_pages is 'The last saved version of each page that a later run of its job found gone.';

-- Finds a run's unfinished downloads, for its progress.
create index task_downloads on task (run_id) where body like '%"download":{%';
