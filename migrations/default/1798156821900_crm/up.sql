-- In the order in which they are sent, so that each finds what it refers to.
create type crm_source as enum (
  'partner', 'client', 'user', 'account-contact', 'deal-contact', 'deal', 'deal-stage',
  'deal-note', 'quote-event', 'sale'
);

create table private.crm_state (
  id boolean primary key default true check (id),
  account text,
  is_on boolean not null default false,
  failures integer not null default 0 check (failures >= 0),
  paused_until timestamptz
);
comment on table private.crm_state is
  'One row, from the first try at a CRM. Only the job that sends writes it.';
comment on column private.crm_state.account is 'Tells one CRM account from another.';
comment on column private.crm_state.is_on is
  'Changes are queued only while it is true. Everything is queued as it becomes true.';

create table private.crm_change (
  id bigint primary key generated always as identity,
  source crm_source not null,
  record_id uuid not null,
  refusals integer not null default 0 check (refusals >= 0),
  retry_at timestamptz,
  problem text check (private.has_length(problem, 1, 500))
);
create index on private.crm_change (source, refusals, id);
create index on private.crm_change (record_id);
comment on table private.crm_change is
  'A record that the CRM is yet to get. Users only add rows, so none of them waits for a lock here.';
comment on column private.crm_change.refusals is 'Once refused, a record is sent by itself.';

create table private.crm_tie (
  source crm_source not null,
  record_id uuid not null,
  relation text not null,
  from_id text not null,
  to_id text not null,
  primary key (record_id, source, relation, from_id, to_id)
);
create index on private.crm_tie (from_id, to_id);
comment on table private.crm_tie is
  'An association that the portal made in the CRM, so that it removes only its own.';

create function private.is_crm_news(kind quote_event_kind) returns boolean
language sql immutable as $$
  select kind in ('sent', 'accepted', 'reopened', 'declined', 'withdrawn')
$$;

create view private.crm_record (source, record_id, record_type) as
select case organisation_type when 'PARTNER' then 'partner' else 'client' end::crm_source, id, 'company'
from organisation where organisation_type <> 'PLATFORM' and erased_at is null
union all
select 'user', id, 'contact' from "user" person
where deactivated_at is null
  and exists (
    select from membership
    where user_id = person.id and organisation_type <> 'PLATFORM' and role <> 'learner'
  )
union all
select 'account-contact', id, 'contact' from organisation
where organisation_type <> 'PLATFORM' and account_contact_email is not null
union all
select 'deal-contact', id, 'contact' from deal_registration
where registered_on is not null and company_details ->> 'contactEmail' is not null
union all
select 'deal-stage', id, 'deal' from deal_registration where registered_on is not null
union all
select 'deal-note', note.id, 'note'
from deal_note note join deal_registration deal on deal.id = note.deal_id
where deal.registered_on is not null and not note.is_internal
union all
select 'quote-event', id, 'note' from quote_event where private.is_crm_news(kind)
union all
select 'sale', id, 'note' from marketplace_subscription;
comment on view private.crm_record is 'All that belongs in the CRM, with its type in outside_link.';

create function private.queue_for_crm(source crm_source, record_id uuid) returns void
language plpgsql as $$
begin
  if not exists (select from private.crm_state where is_on) then return; end if;
  insert into private.crm_change (source, record_id) values ($1, $2);
  -- One job for each transaction. A key that two shared would make the second wait for the first.
  perform graphile_worker.add_job('sync-crm', job_key => 'sync-crm-' || pg_current_xact_id());
end
$$;

create function private.queue_row_for_crm() returns trigger
language plpgsql as $$
begin
  perform private.queue_for_crm(
    tg_argv[0]::public.crm_source, (to_jsonb(coalesce(new, old)) ->> tg_argv[1])::uuid
  );
  return null;
end
$$;
comment on function private.queue_row_for_crm is
  'Takes a source, and the column that holds its record''s id.';

create trigger queue_partner_for_crm after insert or update on organisation
  for each row when (new.organisation_type = 'PARTNER')
  execute function private.queue_row_for_crm('partner', 'id');
create trigger queue_client_for_crm after insert or update on organisation
  for each row when (new.organisation_type = 'CLIENT')
  execute function private.queue_row_for_crm('client', 'id');
create trigger queue_contact_for_crm after insert or update on organisation
  for each row when (new.organisation_type <> 'PLATFORM')
  execute function private.queue_row_for_crm('account-contact', 'id');
create trigger queue_for_crm after insert or update on organisation_relation
  for each row execute function private.queue_row_for_crm('client', 'client_organisation_id');
create trigger queue_for_crm
  after update of email, name, family_name, job_title, phone, deactivated_at on "user"
  for each row execute function private.queue_row_for_crm('user', 'id');
create trigger queue_for_crm after insert or update or delete on membership
  for each row execute function private.queue_row_for_crm('user', 'user_id');
create trigger queue_for_crm after insert on deal_note
  for each row when (not new.is_internal)
  execute function private.queue_row_for_crm('deal-note', 'id');
create trigger queue_for_crm after insert on quote_event
  for each row when (private.is_crm_news(new.kind))
  execute function private.queue_row_for_crm('quote-event', 'id');
create trigger queue_for_crm after insert on marketplace_subscription
  for each row execute function private.queue_row_for_crm('sale', 'id');

create function private.queue_deal_for_crm() returns trigger
language plpgsql as $$
begin
  if old.registered_on is null or old.company_details <> new.company_details then
    perform private.queue_for_crm('deal-contact', new.id);
  end if;
  if old.registered_on is null or old.status <> new.status then
    perform private.queue_for_crm('deal-stage', new.id);
  else
    perform private.queue_for_crm('deal', new.id);
  end if;
  if old.registered_on is null then
    perform private.queue_for_crm('deal-note', id) from public.deal_note where deal_id = new.id;
  end if;
  return null;
end
$$;
comment on function private.queue_deal_for_crm is
  'A draft is the partner''s own until it is first submitted. Its timeline goes out with it then.';
create trigger queue_for_crm after insert or update on deal_registration
  for each row when (new.registered_on is not null) execute function private.queue_deal_for_crm();
