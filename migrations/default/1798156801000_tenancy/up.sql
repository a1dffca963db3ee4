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

create function private.has_length(words text, least_length integer, most_length integer)
returns boolean language sql immutable as $$
  select char_length(words) <= most_length and char_length(btrim(words, E' \t\r\n')) >= least_length
$$;
comment on function private.has_length is
  'Blank padding does not count towards the least length, but does towards the most.';

create type organisation_type as enum ('PLATFORM', 'PARTNER', 'CLIENT');
create type organisation_state as enum
  ('ORG_STATE_ACTIVE', 'ORG_STATE_INACTIVE', 'ORG_STATE_REMOVED');
create type member_role as enum (
  'customer', 'board-member', 'partner-admin', 'partner-sales',
  'platform-resource-manager', 'auditor', 'platform-admin'
);

create table organisation (
  id uuid primary key default gen_random_uuid(),
  name text not null constraint name_length check (private.has_length(name, 1, 200)),
  organisation_type organisation_type not null,
  state organisation_state not null default 'ORG_STATE_ACTIVE',
  industry text,
  no_of_employee integer check (no_of_employee >= 0),
  created_at timestamptz not null default now(),
  unique (id, organisation_type)
);
create unique index one_platform on organisation (organisation_type)
  where organisation_type = 'PLATFORM';
comment on table organisation is 'The firm itself, a reseller, or a customer. The unit of tenancy.';

create table organisation_relation (
  id uuid primary key default gen_random_uuid(),
  partner_organisation_id uuid not null references organisation (id),
  client_organisation_id uuid not null unique references organisation (id),
  -- Constant columns, so that foreign keys can insist on the type of each side.
  partner_type organisation_type not null default 'PARTNER' check (partner_type = 'PARTNER'),
  client_type organisation_type not null default 'CLIENT' check (client_type = 'CLIENT'),
  created_at timestamptz not null default now(),
  foreign key (partner_organisation_id, partner_type)
    references organisation (id, organisation_type),
  foreign key (client_organisation_id, client_type)
    references organisation (id, organisation_type)
);
create index on organisation_relation (partner_organisation_id);
comment on table organisation_relation is 'Puts a client within the reach of its one partner.';

create table "user" (
  id uuid primary key default gen_random_uuid(),
  email text not null unique constraint email_is_lower_case check (email = lower(email)),
  name text not null,
  family_name text not null,
  full_name text not null generated always as (name || ' ' || family_name) stored,
  job_title text,
  accepted_toc_at timestamptz,
  created_at timestamptz not null default now()
);
comment on table "user" is 'A person. What they may do comes from their memberships.';

create function private.actor_name() returns text
language sql stable as $$
  select full_name from public."user" where id = private.actor_id()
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
  token_hash text not null unique,
  expires_at timestamptz not null,
  created_at timestamptz not null default now()
);
create index on private.api_token (user_id);

create table membership (
  id uuid primary key default gen_random_uuid(),
  user_id uuid not null references "user" (id),
  organisation_id uuid not null references organisation (id),
  role member_role not null,
  -- With the foreign key below, a role can be held only in its own kind of organisation.
  organisation_type organisation_type not null generated always as (
    case
      when role in ('customer', 'board-member') then 'CLIENT'::organisation_type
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
