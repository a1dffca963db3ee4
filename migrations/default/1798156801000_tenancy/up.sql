-- Hasura never tracks this schema: it holds trigger functions and credentials.
create schema private;

create function private.session_variable(name text) returns text
language sql stable as $$
  select nullif(current_setting('hasura.user', true), '')::jsonb ->> name
$$;
comment on function private.session_variable is
  'Reads the session that Hasura sets for a mutation, and that actions set in the same way.';

create function private.actor_id() returns uuid
language sql stable as $$
  select private.session_variable('x-hasura-user-id')::uuid
$$;

create function private.london_today() returns date
language sql stable as $$
  select (now() at time zone 'Europe/London')::date
$$;

create function private.has_length(words text, least_length integer, most_length integer)
returns boolean language sql immutable as $$
  select char_length(words) <= most_length and char_length(btrim(words, E' \t\r\n')) >= least_length
$$;
comment on function private.has_length is
  'Blank padding does not count towards the least length, but does towards the most.';

create type organisation_type as enum ('PLATFORM', 'PARTNER', 'CLIENT');
create type organisation_state as enum
  ('ORG_STATE_ACTIVE', 'ORG_STATE_INACTIVE', 'ORG_STATE_REMOVED');
create type pricing_tier as enum ('tier-1', 'tier-2', 'tier-3');
create type member_role as enum (
  'customer', 'board-member', 'learner', 'partner-admin', 'partner-sales',
  'platform-resource-manager', 'auditor', 'platform-admin'
);

create table organisation (
  id uuid primary key default gen_random_uuid(),
  name text not null constraint name_length check (private.has_length(name, 1, 200)),
  organisation_type organisation_type not null,
  state organisation_state not null default 'ORG_STATE_ACTIVE',
  state_set_by_firm boolean not null default false,
  legal_name text,
  tier pricing_tier constraint only_partners_have_tiers
    check (tier is null or organisation_type = 'PARTNER'),
  direct boolean not null default false constraint only_a_partner_is_direct
    check (not direct or organisation_type = 'PARTNER'),
  domain text,
  address_line_1 text,
  address_line_2 text,
  city text,
  county text,
  postcode text,
  country text,
  account_contact_name text,
  account_contact_family_name text,
  account_contact_email text,
  account_contact_phone text,
  sales_rep uuid,
  industry text,
  no_of_employee integer check (no_of_employee >= 0),
  created_at timestamptz not null default now(),
  erased_at timestamptz constraint erased_stays_removed
    check (erased_at is null or state = 'ORG_STATE_REMOVED'),
  unique (id, organisation_type)
);
create unique index one_platform on organisation (organisation_type)
  where organisation_type = 'PLATFORM';
create unique index one_direct_partner on organisation (direct) where direct;
comment on column organisation.state_set_by_firm is 'The firm blocked it, so its partner cannot undo that.';
comment on column organisation.erased_at is 'When its erasure was ordered. Only a nameless row stays.';
comment on column organisation.direct is 'The partner through which the firm sells for itself.';
comment on column organisation.sales_rep is 'The member of staff who is its account manager.';
comment on table organisation is 'The firm itself, a reseller, or a customer. The unit of tenancy.';

create table organisation_relation (
  id uuid primary key default gen_random_uuid(),
  partner_organisation_id uuid not null references organisation (id),
  client_organisation_id uuid not null unique references organisation (id),
  -- Constant columns, so that foreign keys can insist on the type of each side.
  partner_type organisation_type not null default 'PARTNER' check (partner_type = 'PARTNER'),
  client_type organisation_type not null default 'CLIENT' check (client_type = 'CLIENT'),
  move_reason text,
  created_at timestamptz not null default now(),
  foreign key (partner_organisation_id, partner_type)
    references organisation (id, organisation_type),
  foreign key (client_organisation_id, client_type)
    references organisation (id, organisation_type)
);
create index on organisation_relation (partner_organisation_id);
comment on table organisation_relation is 'Puts a client within the reach of its one partner.';
comment on column organisation_relation.move_reason is 'Why it came here from another partner.';

create table "user" (
  id uuid primary key default gen_random_uuid(),
  email text not null unique constraint email_is_lower_case check (email = lower(email)),
  name text not null,
  family_name text not null,
  full_name text not null generated always as (name || ' ' || family_name) stored,
  job_title text,
  phone text,
  accepted_toc_at timestamptz,
  invited_at timestamptz,
  activated_at timestamptz,
  deactivated_at timestamptz,
  has_given_password boolean not null default false,
  password_set_at timestamptz,
  second_factor_at timestamptz,
  signed_out_at timestamptz,
  created_at timestamptz not null default now()
);
comment on table "user" is 'A person. What they may do comes from their memberships.';
comment on column "user".activated_at is 'When they first had a password.';
comment on column "user".has_given_password is 'Whoever added them chose it, and may still know it.';
comment on column "user".second_factor_at is 'Since when signing in has taken a one-time code.';
comment on column "user".signed_out_at is 'Access tokens issued before this are refused.';

alter table organisation add foreign key (sales_rep) references "user" (id);
create index on organisation (sales_rep);

create function private.impersonator_id() returns uuid
language sql stable as $$
  select private.session_variable('x-hasura-impersonator-id')::uuid
$$;

create function private.actor_name() returns text
language sql stable as $$
  select coalesce(impersonator.full_name || ', acting for ', '') || actor.full_name
  from public."user" actor
  left join public."user" impersonator on impersonator.id = private.impersonator_id()
  where actor.id = private.actor_id()
$$;

create table private.user_identity (
  id uuid primary key default gen_random_uuid(),
  user_id uuid not null references "user" (id) on delete cascade,
  issuer text not null,
  subject text not null,
  unique (issuer, subject)
);
create index on private.user_identity (user_id);
comment on table private.user_identity is 'Links a user to an account at an identity provider.';

create table private.api_token (
  id uuid primary key default gen_random_uuid(),
  user_id uuid not null references "user" (id) on delete cascade,
  name text,
  token_hash text not null unique,
  expires_at timestamptz not null,
  last_used_at timestamptz,
  created_at timestamptz not null default now()
);
create index on private.api_token (user_id);
comment on column private.api_token.name is 'Null for one that the operator made with the command.';

create table membership (
  id uuid primary key default gen_random_uuid(),
  user_id uuid not null references "user" (id),
  organisation_id uuid not null references organisation (id),
  role member_role not null,
  -- With the foreign key below, a role can be held only in its own kind of organisation.
  organisation_type organisation_type not null generated always as (
    case
      when role in ('customer', 'board-member', 'learner') then 'CLIENT'::organisation_type
      when role in ('partner-admin', 'partner-sales') then 'PARTNER'::organisation_type
      else 'PLATFORM'::organisation_type
    end
  ) stored,
  created_at timestamptz not null default clock_timestamp(),
  unique (user_id, organisation_id, role),
  constraint role_suits_organisation foreign key (organisation_id, organisation_type)
    references organisation (id, organisation_type)
);
create index on membership (organisation_id);
comment on table membership is 'One role of one user in one organisation. The oldest is their first.';

create table impersonation (
  id uuid primary key default gen_random_uuid(),
  organisation_id uuid not null references organisation (id),
  user_id uuid not null references "user" (id),
  role member_role not null,
  impersonator_id uuid not null references "user" (id),
  impersonator_organisation_id uuid not null references organisation (id),
  -- As they were at the time, for a client who cannot read its partner's users.
  impersonator_name text not null,
  impersonator_organisation_name text not null,
  user_name text not null,
  reason text not null constraint reason_length check (char_length(reason) between 2 and 2000),
  started_at timestamptz not null,
  ends_at timestamptz not null,
  constraint only_client_users check (role in ('customer', 'board-member')),
  constraint ends_after_start check (ends_at >= started_at)
);
create index on impersonation (organisation_id, started_at desc);
create index on impersonation (impersonator_id);
comment on table impersonation is 'A grant to act as one client user, until ends_at.';
