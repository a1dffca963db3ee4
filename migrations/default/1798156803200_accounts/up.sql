create table private.account_link (
  id uuid primary key default gen_random_uuid(),
  user_id uuid not null unique references "user" (id) on delete cascade,
  organisation_id uuid not null references organisation (id),
  token_hash text not null unique,
  expires_at timestamptz not null
);
comment on table private.account_link is
  'A mailed link that sets a password, once. A new one replaces the last.';
comment on column private.account_link.organisation_id is 'Whose brand its page wears.';

create table private.first_admin_link (
  id boolean primary key default true check (id),
  token_hash text not null,
  expires_at timestamptz not null
);
comment on table private.first_admin_link is 'The link that the latest start printed, if any.';
