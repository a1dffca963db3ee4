create table audit_entry (
  id uuid primary key default gen_random_uuid(),
  position bigint not null generated always as identity,
  -- No foreign keys: an entry outlives what it describes.
  organisation_id uuid,
  actor_id uuid,
  actor_role text,
  impersonator_id uuid,
  cause text,
  operation text not null
    check (operation in ('insert', 'update', 'delete', 'import', 'export', 'erase')),
  entity text not null,
  entity_id text not null,
  old_values jsonb,
  new_values jsonb,
  created_at timestamptz not null default now()
);
create index on audit_entry (organisation_id, position);
create index on audit_entry (entity, position);
create index on audit_entry (entity_id);
create index on audit_entry (position);
create index on audit_entry (actor_id, position);
create index on audit_entry (impersonator_id, position) where impersonator_id is not null;
create index on audit_entry using brin (created_at);
comment on table audit_entry is 'Who changed what. Written by triggers, and append-only.';
comment on column audit_entry.cause is 'The action or job that made the change, if one did.';

-- Steps through the index, where "select distinct" would read every entry.
create view audit_entity as
with recursive found (id) as (
  select min(entity) from audit_entry
  union all
  select (select min(entity) from audit_entry where entity > found.id) from found where id is not null
)
select id from found where id is not null;
comment on view audit_entity is 'The kinds of record that the trail holds.';

create function private.refuse_change() returns trigger
language plpgsql as $$
begin
  raise exception '% is append-only', tg_table_name using errcode = '23001';
end
$$;

create function private.is_erasing() returns boolean
language sql stable as $$
  select coalesce(current_setting('gatehouse.erasing', true) = 'on', false)
$$;
comment on function private.is_erasing is
  'True while an organisation is erased. A trigger that guards a tenant''s rows gives way to it.';

create trigger append_only before delete or truncate on audit_entry
  for each statement execute function private.refuse_change();

create table private.audit_queue (
  position bigint primary key,
  entry_id uuid not null unique
);
comment on table private.audit_queue is
  'Entries that await a seal. They commit out of order, so a high-water mark would miss some.';

create function private.queue_audit_entry() returns trigger
language plpgsql as $$
begin
  insert into private.audit_queue values (new.position, new.id);
  return null;
end
$$;

create trigger queue after insert on audit_entry
  for each row execute function private.queue_audit_entry();

create table private.audit_seal (
  number integer primary key check (number > 0),
  -- No foreign key: a seal must outlast a deleted entry, to name it.
  entry_id uuid not null unique,
  previous_entry_id uuid,
  chain_id uuid not null,
  previous_link text,
  link text not null,
  salt text,
  values_digest text not null,
  erasure text,
  constraint erasure_drops_salt check ((salt is null) = (erasure is not null))
);
create index on private.audit_seal (chain_id, number);
comment on table private.audit_seal is
  'One link of a chain. The chain is the organisation, or the nil UUID for entries with none.';
comment on column private.audit_seal.number is
  'Runs across all chains, so that a chain''s end, or a whole chain, cannot go without a gap.';
comment on column private.audit_seal.previous_entry_id is
  'The entry of the number before, which names it should both it and its seal be deleted.';
comment on column private.audit_seal.erasure is 'Proves that a holder of the key erased the values.';

create table private.audit_head (
  id boolean primary key default true check (id),
  number integer not null,
  entry_id uuid not null,
  signature text not null
);
comment on table private.audit_head is 'The newest seal, signed, so that the trail cannot be shortened.';

create function private.refuse_all_but_erasure() returns trigger
language plpgsql as $$
begin
  if to_jsonb(new) = to_jsonb(old) || '{"old_values": null, "new_values": null}'
    and exists (select from private.audit_seal where entry_id = old.id and erasure is not null)
  then
    return new;
  end if;
  raise exception '% is append-only', tg_table_name using errcode = '23001';
end
$$;

create trigger erasure_only before update on audit_entry
  for each row execute function private.refuse_all_but_erasure();

create function private.audit_row() returns trigger
language plpgsql as $$
declare
  left_out text[] := coalesce(tg_argv, '{}');
  subject jsonb := coalesce(to_jsonb(new), to_jsonb(old));
  before jsonb := to_jsonb(old) - left_out;
  after jsonb := to_jsonb(new) - left_out;
begin
  -- Set by withOneAuditEntry, for the length of a bulk import.
  if current_setting('gatehouse.summarising', true) = 'on' then
    return null;
  end if;
  if tg_op = 'UPDATE' then
    select jsonb_object_agg(key, before -> key), jsonb_object_agg(key, value)
      into before, after
      from jsonb_each(after) where value is distinct from before -> key;
    if after is null then
      return null;
    end if;
  end if;
  insert into public.audit_entry (
    organisation_id, actor_id, actor_role, impersonator_id, cause,
    operation, entity, entity_id, old_values, new_values
  ) values (
    coalesce(
      subject ->> 'organisation_id',
      subject ->> 'client_organisation_id',
      case when tg_table_name = 'organisation' then subject ->> 'id' end
    )::uuid,
    private.actor_id(),
    private.session_variable('x-hasura-role'),
    private.impersonator_id(),
    private.session_variable('x-hasura-cause'),
    lower(tg_op), tg_table_name, subject ->> 'id', before, after
  );
  return null;
end
$$;
comment on function private.audit_row is
  'Records a row change. Its arguments name columns to leave out: secrets and derived values.';

create trigger audit after insert or update or delete on organisation
  for each row execute function private.audit_row();
create trigger audit after insert or update or delete on organisation_relation
  for each row execute function private.audit_row('partner_type', 'client_type');
create trigger audit after insert or update or delete on "user"
  for each row execute function private.audit_row('full_name');
create trigger audit after insert or update or delete on membership
  for each row execute function private.audit_row('organisation_type');
create trigger audit after insert or update on impersonation
  for each row execute function private.audit_row();
create trigger audit after insert or delete on private.api_token
  for each row execute function private.audit_row('token_hash');
