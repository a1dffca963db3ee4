create type credential_store as enum ('postgres', 'vault');
create type credential_end as enum ('removed', 'closed');

create table pen_credential (
  id uuid primary key default gen_random_uuid(),
  project_id integer not null,
  organisation_id uuid not null,
  label text not null constraint label_length check (char_length(label) between 2 and 100),
  test_type pen_test_type,
  topic_key text,
  store credential_store not null,
  value_id uuid not null unique,
  given_by_name text not null,
  given_at timestamptz not null,
  destroyed_at timestamptz,
  destroyed_because credential_end,
  awaits_erasure boolean not null default false,
  constraint destruction_is_explained check ((destroyed_at is null) = (destroyed_because is null)),
  unique (id, project_id),
  foreign key (project_id, organisation_id) references project (id, organisation_id)
);
create index on pen_credential (project_id);
create index on pen_credential (organisation_id);
comment on table pen_credential is 'A login or key given for a test. Its value is never in this table.';
comment on column pen_credential.test_type is 'Null if it is for the whole test.';
comment on column pen_credential.topic_key is 'The scoping question that it answers, if any.';
comment on column pen_credential.store is 'Where the present value was put.';
comment on column pen_credential.value_id is 'New with each value. It is the value''s name in Vault.';
comment on column pen_credential.awaits_erasure is 'Vault has yet to confirm erasing a value of it.';

create table pen_credential_reveal (
  id uuid primary key default gen_random_uuid(),
  project_id integer not null,
  organisation_id uuid not null,
  credential_id uuid not null,
  value_id uuid not null,
  label text not null,
  tester_id uuid not null references "user" (id),
  tester_name text not null,
  revealed_at timestamptz not null,
  foreign key (project_id, organisation_id) references project (id, organisation_id),
  foreign key (credential_id, project_id) references pen_credential (id, project_id)
);
create index on pen_credential_reveal (project_id, revealed_at);
create index on pen_credential_reveal (credential_id);
create index on pen_credential_reveal (organisation_id);
comment on table pen_credential_reveal is 'One time that a tester was shown a credential.';
comment on column pen_credential_reveal.label is 'As the credential was called then.';

create trigger audit after insert or update or delete on pen_credential
  for each row execute function private.audit_row();
create trigger audit after insert or delete on pen_credential_reveal
  for each row execute function private.audit_row();

create trigger destroy_secret after delete on pen_credential
  for each row execute function private.destroy_secret();
create trigger destroy_unheld_secret after update on pen_credential
  for each row when (new.destroyed_at is not null or new.store <> 'postgres')
  execute function private.destroy_secret();

create function private.destroy_credentials() returns trigger
language plpgsql as $$
declare
  destroyed integer;
begin
  if not exists (select from public.pen_test where project_id = new.id) then
    return null;
  end if;
  update public.pen_credential
  set destroyed_at = greatest(new.updated_at, given_at),
    destroyed_because = 'closed',
    awaits_erasure = awaits_erasure or store = 'vault'
  where project_id = new.id and destroyed_at is null;
  get diagnostics destroyed = row_count;
  perform graphile_worker.add_job(
    'erase-credentials', json_build_object('projectId', new.id, 'destroyedOnClosing', destroyed)
  );
  return null;
end
$$;
comment on function private.destroy_credentials is
  'A trigger, so that no way of closing a test can leave its credentials behind.';

create trigger destroy_credentials after update of stage_id on project
  for each row
  when (new.stage_id in ('completed', 'retest-complete', 'cancelled') and new.stage_id <> old.stage_id)
  execute function private.destroy_credentials();

create function private.queue_stop_of_pen_tests() returns trigger
language plpgsql as $$
begin
  if exists (select from public.pen_test where organisation_id = new.id) then
    perform graphile_worker.add_job('stop-pen-tests', json_build_object('organisationId', new.id));
  end if;
  return null;
end
$$;
comment on function private.queue_stop_of_pen_tests is
  'Ends the authorisations and credentials of an organisation that can no longer withdraw them.';
create trigger queue_stop_of_pen_tests after update of state on organisation
  for each row when (old.state = 'ORG_STATE_ACTIVE' and new.state <> 'ORG_STATE_ACTIVE')
  execute function private.queue_stop_of_pen_tests();
