create view private.earning as
select
  period.earner_id as organisation_id,
  period.is_firm,
  period.partner_id,
  period.holder_id,
  period.subscription_id,
  period.quantity,
  period.first_day,
  period.last_day,
  sale.product_handle,
  sale.product_name,
  sale.unit,
  sale.starts_on,
  sale.ends_on,
  sale.cancelled_at,
  sale.term <> 'one-off' as is_recurring,
  period.pence as revenue_pence,
  period.retail_pence - period.cost_pence as margin_pence,
  case when partner.direct or period.holder_id = partner.id then 0 else period.retail_pence end
    as resold_pence,
  partner.name as partner_name
-- A branch for each kind of earner, so that a partner's read touches only its own sales.
from (
  select firm.id as earner_id, true as is_firm, cost_pence as pence, price_period.*
  from private.price_period, organisation firm where firm.organisation_type = 'PLATFORM'
  union all
  select partner_id, false, retail_pence, price_period.* from private.price_period
) period
-- The offset keeps this a look-up by key, where the planner would sooner hash every sale.
cross join lateral (
  select * from marketplace_subscription where id = period.subscription_id offset 0
) sale
join organisation partner on partner.id = period.partner_id
-- What a partner buys for itself earns it nothing, and a one-off is its first seller's for good.
where period.earner_id <> period.holder_id
  and (sale.term <> 'one-off' or period.first_day = sale.starts_on);
comment on view private.earning is
  'Each stretch of a sale twice: the firm''s at what it bills, and the partner''s at retail.';
comment on column private.earning.resold_pence is
  'The retail price where there is a reseller, so that direct sales do not dilute the margin.';

create view revenue_line as
select
  earning.organisation_id || ':' || subscription_id as id,
  earning.organisation_id,
  partner_id,
  partner_name,
  case when is_in_reach then subscription_id end as subscription_id,
  case when is_in_reach then holder_id::text else 'former' end as client_key,
  case when is_in_reach then holder.name else 'Former clients' end as client_name,
  product_handle,
  product_name,
  quantity,
  unit,
  starts_on,
  ends_on,
  is_recurring,
  -- RENEWAL_DAYS in domain/subscriptions.
  coalesce(
    is_recurring and is_in_reach and cancelled_at is null and renewal.id is null
      and ends_on <= today + 90,
    false
  ) as is_renewal_due,
  revenue_pence,
  margin_pence,
  resold_pence
from private.earning
join organisation holder on holder.id = holder_id
left join organisation_relation relation on relation.client_organisation_id = holder_id
left join lateral (select id from marketplace_subscription where renews_id = subscription_id limit 1)
  renewal on true
cross join lateral (
  select (select private.london_today()) as today,
    is_firm or relation.partner_organisation_id is not distinct from partner_id as is_in_reach
) known
where first_day <= today and case
  when is_recurring then coalesce(last_day >= today, true)
  else starts_on >= date_trunc('month', today::timestamp) - interval '11 months'
end;
comment on view revenue_line is
  'A subscription that is active today, or a one-off of this month or the eleven before.';
comment on column revenue_line.organisation_id is 'Whose revenue it is: a partner''s, or the firm''s.';
comment on column revenue_line.subscription_id is 'Null once its client has gone to another partner.';
comment on column revenue_line.revenue_pence is 'For a year, or for the whole of a one-off.';
comment on column revenue_line.margin_pence is 'The partner''s, in the firm''s rows too.';

create view revenue_share as
select
  organisation_id || ':' || dimension || ':' || key as id,
  organisation_id,
  dimension,
  key,
  name,
  subscription_count,
  annual_pence,
  round(annual_pence / 12.0)::bigint as monthly_pence,
  margin_pence,
  round(margin_pence * 10000.0 / nullif(resold_pence, 0))::bigint as margin_rate,
  one_off_count,
  one_off_pence,
  renewal_count,
  renewal_pence
from (
  select
    organisation_id, dimension, key, max(name) as name,
    count(*) filter (where is_recurring) as subscription_count,
    coalesce(sum(revenue_pence) filter (where is_recurring), 0) as annual_pence,
    coalesce(sum(margin_pence) filter (where is_recurring), 0) as margin_pence,
    sum(resold_pence) filter (where is_recurring) as resold_pence,
    count(*) filter (where not is_recurring) as one_off_count,
    coalesce(sum(revenue_pence) filter (where not is_recurring), 0) as one_off_pence,
    count(*) filter (where is_renewal_due) as renewal_count,
    coalesce(sum(revenue_pence) filter (where is_renewal_due), 0) as renewal_pence
  from revenue_line
  cross join lateral (
    values
      ('total', 'total', 'Total'),
      ('product', product_handle, product_name),
      ('client', client_key, client_name),
      ('partner', partner_id::text, partner_name)
  ) share (dimension, key, name)
  group by organisation_id, dimension, key
) sums;
comment on view revenue_share is 'The sums of revenue_line: in total, and by product, client and partner.';
comment on column revenue_share.margin_pence is 'For a year, on what recurs.';
comment on column revenue_share.margin_rate is 'In hundredths of a per cent of the retail price.';

create view revenue_month as
select
  organisation_id || ':' || to_char(month, 'YYYY-MM') as id,
  organisation_id,
  month,
  round(coalesce(sum(revenue_pence) filter (
    where is_recurring and first_day <= counted_on and coalesce(last_day >= counted_on, true)
  ), 0) / 12.0)::bigint as monthly_pence,
  coalesce(sum(revenue_pence) filter (
    where not is_recurring and starts_on between month and counted_on
  ), 0) as one_off_pence
from private.earning
cross join (
  select month::date, least((month + interval '1 month -1 day')::date, today) as counted_on
  from private.london_today() today
  cross join generate_series(0, 11) back
  cross join lateral (
    select date_trunc('month', today::timestamp) - make_interval(months => back) as month
  ) counted
  -- Keeps these twelve rows from being worked out again for every sale.
  offset 0
) months
group by organisation_id, month;
comment on view revenue_month is 'This month and the eleven before it.';
comment on column revenue_month.monthly_pence is 'Recurring revenue on its last day, or else today.';
