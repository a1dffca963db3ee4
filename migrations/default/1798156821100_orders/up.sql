create type billing_period as enum ('ANNUALLY', 'MONTHLY');
create type payment_option as enum ('Monthly', 'Upfront');
create type order_source as enum ('quote', 'request', 'purchase', 'grant', 'renewal');
create type collection_method as enum ('invoice', 'stripe', 'free');

create table private.sale_order (
  id uuid primary key default gen_random_uuid(),
  organisation_id uuid not null references organisation (id),
  source order_source not null,
  source_id uuid not null,
  collected_by collection_method not null,
  starts_on date not null,
  billing_period billing_period not null,
  payment_option payment_option not null,
  purchase_order text check (private.has_length(purchase_order, 1, 100)),
  lines jsonb not null,
  placed_at timestamptz not null,
  fulfilled_at timestamptz,
  -- However often a quote is accepted or a request approved, there is one order.
  unique (source, source_id)
);
create index on private.sale_order (organisation_id);
comment on table private.sale_order is 'What was agreed. Its lines hold costs, so no role reads it.';
comment on column private.sale_order.source_id is
  'The quote, request or purchase, the subscription that it renews, or a grant''s own key.';

create table marketplace_subscription (
  id uuid primary key default gen_random_uuid(),
  organisation_id uuid not null references organisation (id),
  partner_organisation_id uuid not null references organisation (id),
  order_id uuid not null references private.sale_order (id),
  line_number integer not null,
  product_handle text not null,
  product_name text not null,
  term product_term not null,
  unit product_unit not null,
  quantity integer not null check (quantity > 0),
  parts jsonb not null,
  answers jsonb not null,
  billing_period billing_period not null,
  payment_option payment_option not null,
  collected_by collection_method not null,
  purchase_order text,
  agreed_pence integer check (agreed_pence >= 0),
  starts_on date not null,
  ends_on date,
  renews_id uuid unique,
  cancelled_at timestamptz,
  created_at timestamptz not null,
  constraint ends_after_start check (ends_on >= starts_on),
  constraint only_month_to_month_is_open check (ends_on is not null or billing_period = 'MONTHLY'),
  unique (order_id, line_number),
  unique (id, organisation_id),
  foreign key (renews_id, organisation_id) references marketplace_subscription (id, organisation_id)
);
create index on marketplace_subscription (organisation_id);
create index on marketplace_subscription (partner_organisation_id, ends_on);
comment on table marketplace_subscription is
  'One product that was sold. Each service in it is a row of customer_subscription.';
comment on column marketplace_subscription.agreed_pence is
  'The price that the holder itself agreed to in the portal. Null where its partner ordered for it.';
comment on column marketplace_subscription.cancelled_at is 'It will not renew, or go on past ends_on.';

alter table customer_subscription add foreign key (m_subscription_id, organisation_id)
  references marketplace_subscription (id, organisation_id);

create table subscription_price (
  id uuid primary key default gen_random_uuid(),
  subscription_id uuid not null references marketplace_subscription (id),
  organisation_id uuid not null references organisation (id),
  retail_pence integer not null check (retail_pence >= 0),
  cost_pence integer not null check (cost_pence >= 0),
  unique (subscription_id, organisation_id)
);
create index on subscription_price (organisation_id);
comment on table subscription_price is
  'A year''s price, or a one-off''s. It belongs to the partner, so the client never reads it.';
comment on column subscription_price.cost_pence is
  'What the firm is paid. Where it sells direct, that is the retail price.';

create table pending_project (
  id uuid primary key,
  organisation_id uuid not null,
  name text not null,
  test_type text,
  waits_because text,
  foreign key (id, organisation_id)
    references customer_subscription (id, organisation_id) on delete cascade
);
create index on pending_project (organisation_id);
comment on table pending_project is
  'A project that was bought and has not started. Its id is that of its customer_subscription.';
comment on column pending_project.waits_because is 'Null while it waits only for its start date.';

create table charge (
  id uuid primary key default gen_random_uuid(),
  organisation_id uuid not null references organisation (id),
  subscription_id uuid references marketplace_subscription (id),
  month integer check (month >= 0),
  holder_name text not null,
  description text not null,
  period_from date,
  period_to date,
  bill_on date not null,
  net_pence integer not null check (net_pence <> 0),
  purchase_order text,
  invoice_id uuid,
  created_at timestamptz not null,
  unique (subscription_id, month)
);
create index on charge (organisation_id, bill_on) where invoice_id is null;
create index on charge (bill_on) where invoice_id is null;
create index on charge (invoice_id);
comment on table charge is 'Money that is owed to the firm, before VAT. A negative one is a credit.';
comment on column charge.organisation_id is 'Who pays: the partner, or a direct customer.';
comment on column charge.month is 'Which instalment it is, from 0. Null for a fee or an adjustment.';
comment on column charge.holder_name is 'Whom the work is for, as they were called at the time.';
comment on column charge.bill_on is 'The first day on which it may be invoiced.';

create function private.take_pending_project() returns trigger
language plpgsql as $$
begin
  delete from public.pending_project where id = new.customer_subscription_id;
  return null;
end
$$;
comment on function private.take_pending_project is
  'A project that someone starts by hand is the one that was owed.';
create trigger take_pending_project after insert on project
  for each row execute function private.take_pending_project();

create function private.queue_pending_projects() returns trigger
language plpgsql as $$
begin
  if exists (select from public.pending_project where organisation_id = new.organisation_id) then
    perform graphile_worker.add_job(
      'start-pending-projects', json_build_object('organisationId', new.organisation_id)
    );
  end if;
  return null;
end
$$;
comment on function private.queue_pending_projects is
  'A certificate lets Plus begin, and a finished project makes way for the next of its type.';
create trigger queue_pending_projects after insert on certificate
  for each row execute function private.queue_pending_projects();
create trigger queue_pending_projects after update of stage_id on project
  for each row when (old.stage_id <> new.stage_id and private.is_finished(new.stage_id))
  execute function private.queue_pending_projects();

create trigger audit after insert or update on private.sale_order
  for each row execute function private.audit_row('lines');
create trigger audit after insert or update or delete on marketplace_subscription
  for each row execute function private.audit_row('answers');
create trigger audit after insert or update or delete on subscription_price
  for each row execute function private.audit_row();
create trigger audit after insert or update or delete on charge
  for each row execute function private.audit_row();
