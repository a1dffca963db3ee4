create table private.account_link (
  id uuid primary key default gen_random_uuid(),
  user_id uuid not null unique references "user" (id) on delete cascade,
  token_hash text not null unique,
  expires_at timestamptz not null
);
comment on table private.account_link is
  'A mailed link that sets a password, once. A new one replaces the last.';
