create type mail_state as enum ('outbox', 'queued', 'sent', 'failed');

create table mail (
  id uuid primary key default gen_random_uuid(),
  notification_id uuid not null,
  organisation_id uuid not null references organisation (id),
  brand_organisation_id uuid not null references organisation (id),
  event text not null,
  to_address text not null,
  to_name text not null,
  subject text not null constraint subject_is_one_line check (subject !~ '[\r\n]'),
  body text not null,
  link_label text not null,
  link_url text,
  secret boolean not null default false,
  withheld_link text,
  state mail_state not null default 'outbox',
  message_id text,
  attempts integer not null default 0,
  next_attempt_at timestamptz,
  last_error text,
  sent_at timestamptz,
  created_at timestamptz not null default now(),
  unique (notification_id, to_address),
  constraint secret_shows_only_in_outbox check (not secret or state = 'outbox' or link_url is null),
  constraint secret_goes_once_settled check (withheld_link is null or state = 'queued'),
  constraint queued_is_due check ((state = 'queued') = (next_attempt_at is not null)),
  constraint smtp_has_message_id check ((state = 'outbox') = (message_id is null))
);
create index on mail (organisation_id);
create index on mail (created_at desc);
create index on mail (state, next_attempt_at) where state in ('queued', 'failed');
create index on mail (created_at) where secret and link_url is not null;
comment on table mail is 'One message to one person. The queued rows are the delivery queue.';
comment on column mail.brand_organisation_id is 'The recipient''s organisation.';
comment on column mail.secret is 'Its link acts as a credential.';
comment on column mail.withheld_link is 'A secret link that awaits delivery. No role can read it.';
comment on column mail.state is '"outbox" if it was written with no mail server to send it.';

create trigger audit after update of state on mail
  for each row when (old.state = 'failed')
  execute function private.audit_row('link_url', 'withheld_link');

create table inbox_item (
  id uuid primary key default gen_random_uuid(),
  notification_id uuid not null,
  organisation_id uuid not null references organisation (id),
  user_id uuid not null references "user" (id) on delete cascade,
  role member_role not null,
  member_organisation_id uuid not null references organisation (id),
  event text not null,
  subject text not null,
  body text not null,
  link_label text not null,
  link_path text not null constraint link_stays_on_site check (link_path ~ '^/($|\w)'),
  read_at timestamptz,
  created_at timestamptz not null,
  unique (notification_id, user_id, role, member_organisation_id)
);
create index on inbox_item (user_id, created_at desc);
create index on inbox_item (user_id) where read_at is null;
create index on inbox_item (organisation_id);
comment on table inbox_item is 'A notification in the portal, for one user in one of their roles.';
comment on column inbox_item.organisation_id is 'Whom it speaks of.';
comment on column inbox_item.member_organisation_id is 'Where the user holds the role.';
