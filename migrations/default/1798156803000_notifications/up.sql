create type mail_state as enum ('outbox', 'queued', 'sent', 'failed');
create type invitation_method as enum ('REQUEST', 'CANCEL');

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
  invitation_method invitation_method,
  invitation text,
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
  constraint invitation_has_a_method check ((invitation is null) = (invitation_method is null)),
  constraint queued_is_due check ((state = 'queued') = (next_attempt_at is not null)),
  constraint smtp_has_message_id check ((state = 'outbox') = (message_id is null))
);
create index on mail (organisation_id);
create index on mail (created_at desc);
create index on mail (state) where event = 'mail.test';
create index on mail (state, next_attempt_at) where state in ('queued', 'failed');
create index on mail (created_at) where secret and link_url is not null;
comment on table mail is 'One message to one person. The queued rows are the delivery queue.';
comment on column mail.brand_organisation_id is 'The recipient''s organisation.';
comment on column mail.secret is 'Its link acts as a credential.';
comment on column mail.withheld_link is 'A secret link that awaits delivery. No role can read it.';
comment on column mail.invitation is 'An iCalendar object, sent as a part of the mail.';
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

create table email_notification_group (
  id text primary key,
  label text not null,
  enable boolean not null default true
);
comment on table email_notification_group is 'A subject of mail. domain/notifications lists them.';
comment on column email_notification_group.enable is 'For everyone who has not chosen.';

create table notification_type (
  id text primary key,
  notification_group_id text not null references email_notification_group (id),
  label text not null,
  enable boolean not null default true,
  unique (id, notification_group_id)
);
comment on table notification_type is 'An event whose mail can be switched off.';
comment on column notification_type.enable is 'For everyone who has not chosen.';

create table user_notification_setting (
  id uuid primary key default gen_random_uuid(),
  organisation_id uuid not null references organisation (id),
  user_id uuid not null references "user" (id) on delete cascade,
  notification_group_id text not null references email_notification_group (id),
  notification_type_id text,
  name text not null
    generated always as (coalesce(notification_type_id, notification_group_id)) stored,
  enable boolean not null,
  unique (user_id, organisation_id, name),
  foreign key (notification_type_id, notification_group_id)
    references notification_type (id, notification_group_id) on update cascade
);
comment on table user_notification_setting is 'One switch of one user, in one organisation.';
comment on column user_notification_setting.notification_type_id is 'Null for the whole group.';

create table partner_global_notification_setting (
  id uuid primary key default gen_random_uuid(),
  organisation_id uuid not null references organisation (id),
  partner_user_id uuid not null references "user" (id) on delete cascade,
  settings jsonb not null check (jsonb_typeof(settings) = 'object'),
  unique (partner_user_id, organisation_id)
);
comment on table partner_global_notification_setting is
  'A partner user''s switches for mail about any client. They override the user''s own.';

create table partner_client_notification_setting (
  id uuid primary key default gen_random_uuid(),
  organisation_id uuid not null references organisation (id),
  partner_org_id uuid not null references organisation (id),
  partner_user_id uuid not null references "user" (id) on delete cascade,
  settings jsonb not null check (jsonb_typeof(settings) = 'object'),
  unique (partner_user_id, partner_org_id, organisation_id)
);
comment on table partner_client_notification_setting is
  'A partner user''s switches for mail about one client. They override all others.';
comment on column partner_client_notification_setting.organisation_id is 'The client.';

create trigger audit after update on email_notification_group
  for each row execute function private.audit_row('label');
create trigger audit after update on notification_type
  for each row execute function private.audit_row('label');
create trigger audit after insert or update on user_notification_setting
  for each row execute function private.audit_row();
create trigger audit after insert or update or delete on partner_global_notification_setting
  for each row execute function private.audit_row();
create trigger audit after insert or update or delete on partner_client_notification_setting
  for each row execute function private.audit_row();
