-- How often the task was with a fetcher that went away without answering for it.
alter table task add column crashes integer not null default 0;
