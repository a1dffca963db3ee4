-- What processes share through the database, so that any number of them can run.

create table private.worker (
  id uuid primary key,
  lanes text[] not null,
  scanners text[] not null,
  mail_from text,
  is_running boolean not null,
  seen_at timestamptz not null
);
comment on table private.worker is
  'What each process that runs jobs last said of itself, for those that have no scanner or mail server.';

create table private.finished_job (
  id bigint not null,
  revision integer not null,
  primary key (id, revision)
);
comment on table private.finished_job is
  'Written with a job''s own work. The queue deletes the job later, and a crash can come between.';

-- Unlogged, since a crash need not remember these and no request should wait for the disk.
create unlogged table private.request_count (
  id text primary key,
  used integer not null,
  expires_at timestamptz not null
);
comment on table private.request_count is
  'How often one address has lately called one limited route. The id is a digest of both.';

-- A trigger, so that it also covers the jobs that other triggers queue during a simple write.
create function private.label_job() returns trigger language plpgsql as $$
declare
  request text := nullif(current_setting('hasura.user', true), '')::json ->> 'x-hasura-request-id';
begin
  if request is not null then
    new.flags := coalesce(new.flags, '{}') || jsonb_build_object('request:' || request, true);
  end if;
  return new;
end $$;
create trigger label_job before insert on graphile_worker._private_jobs
  for each row execute function private.label_job();
