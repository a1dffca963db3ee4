create table feature_flag (
  id text primary key,
  enabled boolean not null
);
comment on table feature_flag is 'A switch. domain/platform lists them, with their defaults.';

create table feature_allowance (
  id uuid primary key default gen_random_uuid(),
  feature_flag_id text not null references feature_flag (id),
  organisation_id uuid not null references organisation (id),
  unique (feature_flag_id, organisation_id)
);
comment on table feature_allowance is
  'Limits a flag to some organisations and their clients. With no rows, it is for everyone.';

create trigger audit after update on feature_flag
  for each row execute function private.audit_row();
create trigger audit after insert or delete on feature_allowance
  for each row execute function private.audit_row();
