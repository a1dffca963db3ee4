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
  id uuid primary key default gen_random_uuid(),
  token_hash text not null,
  expires_at timestamptz not null
);
comment on table private.first_admin_link is 'The links that starts have printed, until there is an admin.';

create table private.mail_allowance (
  id text primary key,
  used integer not null,
  expires_at timestamptz not null
);
comment on table private.mail_allowance is
  'How much mail strangers have lately caused to one address. The id is a digest of it.';

create table sign_in_setting (
  id uuid primary key default gen_random_uuid(),
  staff_need_second_factor boolean not null default false,
  is_sign_up_open boolean not null default false
);
create unique index one_sign_in_setting on sign_in_setting ((true));
comment on table sign_in_setting is 'Who may get in, and how. It has one row.';

insert into sign_in_setting default values;

create trigger audit after update on sign_in_setting
  for each row execute function private.audit_row();
