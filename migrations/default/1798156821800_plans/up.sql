-- One that is called off ends on the day before it would have begun, so no day is ever inside it.
alter table marketplace_subscription
  drop constraint ends_after_start,
  add constraint ends_after_start check (
    ends_on >= starts_on or (ends_on = starts_on - 1 and cancelled_at is not null)
  );

create type subscription_event_kind as enum
  ('granted', 'renewed', 'asked', 'changed', 'cancelled', 'resumed', 'ended', 'extended', 'moved');

create table subscription_event (
  id uuid primary key default gen_random_uuid(),
  position integer generated always as identity,
  organisation_id uuid not null,
  sale_id uuid,
  service_id uuid,
  subscription_id uuid not null generated always as (coalesce(sale_id, service_id)) stored,
  kind subscription_event_kind not null,
  summary text not null,
  reason text check (private.has_length(reason, 2, 2000)),
  actor_name text,
  created_at timestamptz not null,
  constraint is_about_one check (num_nonnulls(sale_id, service_id) = 1),
  foreign key (sale_id, organisation_id) references marketplace_subscription (id, organisation_id),
  foreign key (service_id, organisation_id)
    references customer_subscription (id, organisation_id) on delete cascade
);
create index on subscription_event (subscription_id, position);
create index on subscription_event (organisation_id);
comment on table subscription_event is 'A subscription''s history, in words that name no price.';
comment on column subscription_event.service_id is 'For a service that belongs to no sale.';
comment on column subscription_event.reason is 'It may speak of money, so only the firm reads it.';

create table subscription_decrease (
  id uuid primary key,
  organisation_id uuid not null,
  quantity integer not null check (quantity > 0),
  applies_on date,
  retail_pence integer check (retail_pence >= 0),
  cost_pence integer check (cost_pence >= 0),
  constraint priced_whole check ((retail_pence is null) = (cost_pence is null)),
  foreign key (id, organisation_id) references marketplace_subscription (id, organisation_id)
);
create index on subscription_decrease (organisation_id);
comment on table subscription_decrease is 'A lower quantity that waits. Its id is the sale''s.';
comment on column subscription_decrease.applies_on is 'Null where it waits for the renewal.';
comment on column subscription_decrease.cost_pence is 'The price that was shown. No role reads it here.';

create table private.past_price (
  id uuid primary key default gen_random_uuid(),
  position integer generated always as identity,
  subscription_id uuid not null references marketplace_subscription (id),
  organisation_id uuid not null references organisation (id),
  quantity integer not null check (quantity > 0),
  retail_pence integer not null check (retail_pence >= 0),
  cost_pence integer not null check (cost_pence >= 0),
  last_day date not null
);
create index on private.past_price (subscription_id);
create index on private.past_price (organisation_id);
comment on table private.past_price is 'A subscription_price as it was before a change or a move.';

create view private.price_period as
select * from (
  select
    sale.id as subscription_id, sale.organisation_id as holder_id, price.partner_id,
    coalesce(price.quantity, sale.quantity) as quantity, price.retail_pence, price.cost_pence,
    greatest(sale.starts_on, previous.last_day + 1) as first_day,
    least(sale.ends_on, price.last_day) as last_day
  -- Prices lead, so that one partner's are found by index.
  from (
    select subscription_id, organisation_id as partner_id, position, quantity, retail_pence,
      cost_pence, last_day
    from private.past_price
    union all
    select subscription_id, organisation_id, null, null, retail_pence, cost_pence, null
    from subscription_price
  ) price
  join marketplace_subscription sale on sale.id = price.subscription_id
  left join lateral (
    select last_day from private.past_price
    where subscription_id = sale.id and coalesce(position < price.position, true)
    order by position desc limit 1
  ) previous on true
  where price.position is not null or price.partner_id = sale.partner_organisation_id
) period
where coalesce(first_day <= last_day, true);
comment on view private.price_period is
  'Each stretch of a paid sale at one price, with one partner. No two of a sale''s overlap.';

create view subscription_summary as
select
  held.*,
  case
    when ends_on < starts_on then 'cancelled'
    when starts_on > private.london_today() then 'upcoming'
    when ends_on < private.london_today() then
      case when renewal_id is not null then 'renewed' when is_cancelled then 'cancelled' else 'lapsed' end
    when is_cancelled then 'ending'
    -- RENEWAL_DAYS in domain/subscriptions.
    when renewal_id is null and ends_on - private.london_today() <= 90 then 'ending'
    else 'active'
  end as status
from (
  select
    sale.id, sale.organisation_id, sale.partner_organisation_id, true as is_sale,
    sale.product_handle, sale.product_name, sale.term, sale.unit, sale.quantity,
    sale.billing_period, sale.collected_by, sale.starts_on, sale.ends_on,
    sale.cancelled_at is not null as is_cancelled,
    sale.cancelled_at is not null and exists (
      select from subscription_event
      where subscription_id = sale.id and kind = 'ended' and created_at >= sale.cancelled_at
    ) as is_ended_early,
    renewal.id as renewal_id
  from marketplace_subscription sale
  left join marketplace_subscription renewal on renewal.renews_id = sale.id
  union all
  select
    service.id, service.organisation_id, service.partner_organisation_id, false,
    service.m_product_handle, null, null, null, service.quantity,
    null, 'free', service.sub_start_date, service.sub_end_date,
    latest.kind is not distinct from 'ended', latest.kind is not distinct from 'ended', null
  from customer_subscription service
  left join lateral (
    select kind from subscription_event where subscription_id = service.id
    order by position desc limit 1
  ) latest on true
  where service.m_subscription_id is null
) held;
comment on view subscription_summary is 'Each sale, and each service that belongs to no sale.';
comment on column subscription_summary.product_name is 'Null for a service, which its handle names.';

create trigger audit after insert or update or delete on subscription_event
  for each row execute function private.audit_row('reason');
create trigger audit after insert or update or delete on subscription_decrease
  for each row execute function private.audit_row('retail_pence', 'cost_pence');
create trigger audit after insert or update or delete on private.past_price
  for each row execute function private.audit_row();
