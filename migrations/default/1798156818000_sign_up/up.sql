create table private.sign_up (
  id uuid primary key default gen_random_uuid(),
  token_hash text not null unique,
  email text not null,
  username text not null,
  password_hash text not null,
  mobile_number text,
  organisation_size text not null,
  description text,
  expires_at timestamptz not null
);
create index on private.sign_up (email);
comment on table private.sign_up is
  'A form whose address has yet to be verified. Until then there is no user and no account.';
