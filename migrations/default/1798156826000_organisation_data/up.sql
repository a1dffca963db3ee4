create type export_state as enum ('queued', 'packing', 'ready', 'failed', 'expired');
create type erasure_state as enum ('queued', 'running', 'failed', 'done');
create type leftover_kind as enum ('file', 'vault-folder', 'sign-in');

create table organisation_export (
  id uuid primary key default gen_random_uuid(),
  organisation_id uuid not null references organisation (id),
  state export_state not null default 'queued',
  progress integer not null default 0 check (progress between 0 and 100),
  size bigint check (size > 0),
  requested_by_id uuid not null references "user" (id),
  requested_by_role member_role not null,
  requested_by_name text not null,
  created_at timestamptz not null,
  expires_at timestamptz,
  constraint ready_has_an_end check (state <> 'ready' or num_nulls(size, expires_at) = 0)
);
create index on organisation_export (organisation_id, created_at desc);
create unique index one_export_under_way on organisation_export (organisation_id)
  where state in ('queued', 'packing');
comment on table organisation_export is 'A zip of an organisation''s data, stored under this id.';

create table organisation_erasure (
  id uuid primary key default gen_random_uuid(),
  organisation_id uuid not null unique references organisation (id),
  reason text not null constraint reason_length check (private.has_length(reason, 2, 2000)),
  requested_by_name text not null,
  state erasure_state not null default 'queued',
  progress integer not null default 0 check (progress between 0 and 100),
  step text,
  problem text,
  outcome jsonb,
  created_at timestamptz not null,
  finished_at timestamptz,
  constraint done_has_an_outcome check (state <> 'done' or num_nulls(outcome, finished_at) = 0)
);
comment on table organisation_erasure is 'The order to erase an organisation, and its proof.';
comment on column organisation_erasure.outcome is 'Counts only. Set as the rows are deleted.';

create table private.erasure_leftover (
  erasure_id uuid not null references organisation_erasure (id),
  kind leftover_kind not null,
  key text not null,
  primary key (erasure_id, kind, key)
);
comment on table private.erasure_leftover is
  'What is still to be removed outside Postgres, listed before the rows that named it went.';

create trigger audit after insert or update of state on organisation_export
  for each row execute function private.audit_row('progress');
create trigger audit after insert or update of state on organisation_erasure
  for each row execute function private.audit_row('progress', 'step', 'problem');
