create table failed_job (
  id uuid primary key default gen_random_uuid(),
  job_id bigint not null unique,
  task text not null,
  subject text not null,
  message text not null,
  attempts integer not null,
  max_attempts integer not null,
  failed_at timestamptz not null,
  retried_at timestamptz
);
comment on table failed_job is
  'A queued job whose last attempt failed. The queue''s own tables hold payloads, so stay hidden.';
comment on column failed_job.subject is 'The record ids in its payload, and nothing else of it.';
comment on column failed_job.retried_at is 'Set while a retry that an admin asked for is waiting.';

-- The worker's own bookkeeping is nobody's doing.
create trigger audit after update or delete on failed_job
  for each row when (private.actor_id() is not null) execute function private.audit_row('message');

create table error_tracking (
  id uuid primary key default gen_random_uuid(),
  fingerprint text not null unique,
  source text not null check (source in ('server', 'job', 'browser')),
  place text not null check (char_length(place) <= 200),
  message text not null check (char_length(message) <= 500),
  stack text not null check (char_length(stack) <= 4000),
  occurrences integer not null check (occurrences > 0),
  first_seen_at timestamptz not null default now(),
  last_seen_at timestamptz not null default now(),
  resolved_at timestamptz
);
comment on table error_tracking is 'One kind of fault, counted, with its latest example.';
comment on column error_tracking.place is 'The job''s name, or the page''s path.';

create trigger audit after update on error_tracking
  for each row when (private.actor_id() is not null) execute function private.audit_row();
