create table mail (
  id uuid primary key default gen_random_uuid(),
  notification_id uuid not null,
  organisation_id uuid not null references organisation (id),
  event text not null,
  to_address text not null,
  to_name text not null,
  subject text not null constraint subject_is_one_line check (subject !~ '[\r\n]'),
  body text not null,
  link_label text not null,
  link_url text not null,
  created_at timestamptz not null default now(),
  -- A retried job finds its mail already here.
  unique (notification_id, to_address)
);
create index on mail (organisation_id);
create index on mail (created_at desc);
comment on table mail is 'The outbox: one message to one person.';
