create table private.reminder (
  id uuid primary key default gen_random_uuid(),
  organisation_id uuid not null references organisation (id),
  event text not null,
  subject text not null,
  day date not null,
  created_at timestamptz not null,
  unique (organisation_id, event, subject, day)
);
comment on table private.reminder is 'An occasion that people have been reminded of, once.';
comment on column private.reminder.subject is 'A project''s id, or a certificate''s level.';
comment on column private.reminder.day is 'The day of the last activity, or of expiry.';

create trigger audit after insert on private.reminder
  for each row execute function private.audit_row();
