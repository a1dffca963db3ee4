create view member as
select
  membership.id, membership.organisation_id, membership.user_id, membership.role,
  person.name, person.family_name, person.full_name, person.email, person.job_title, person.phone,
  case
    when person.deactivated_at is not null then 'deactivated'
    when person.activated_at is not null then 'active'
    when person.invited_at is not null then 'invited'
    else 'not-invited'
  end as status,
  membership.created_at
from membership
join "user" person on person.id = membership.user_id;
comment on view member is 'A membership with its person, for whoever manages the organisation.';

create view organisation_summary as
select
  organisation.id,
  organisation.id as organisation_id,
  (
    select count(distinct user_id) from membership where organisation_id = organisation.id
  )::integer as org_user_count,
  (
    select count(*) from customer_subscription where organisation_id = organisation.id
  )::integer as org_subscription_count,
  (select count(*) from reports where organisation_id = organisation.id)::integer as report_count,
  (
    select count(*) from organisation_relation
    join organisation client on client.id = client_organisation_id
    where partner_organisation_id = organisation.id and client.state <> 'ORG_STATE_REMOVED'
  )::integer as client_count
from organisation;
comment on view organisation_summary is 'What an organisation has, counted.';
