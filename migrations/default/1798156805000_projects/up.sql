create table project_type (
  id text primary key,
  name text not null
);
comment on table project_type is 'A service that runs as a project.';

create table project_stage (
  id text not null,
  project_type_id text not null references project_type (id),
  name text not null,
  stage_order integer not null check (stage_order >= 0),
  primary key (project_type_id, id),
  unique (project_type_id, stage_order)
);
comment on table project_stage is 'A stage of one type of project. Order 0 is the first.';

create function private.is_finished(stage_id text) returns boolean
language sql immutable as $$
  select stage_id in (
    'certification', 'passed', 'failed', 'expired', 'revoked', 'scored', 'replaced',
    'completed', 'retest-complete', 'cancelled'
  )
$$;
comment on function private.is_finished is 'Follows FINISHED_STAGES in domain/projects.';

create table project (
  id integer primary key generated always as identity,
  name text not null constraint name_length check (private.has_length(name, 2, 200)),
  project_type_id text not null references project_type (id),
  organisation_id uuid not null references organisation (id),
  customer_organisation_id uuid references organisation (id),
  partner_organisation_id uuid references organisation (id),
  customer_subscription_id uuid not null,
  stage_id text not null,
  stage_entered_at timestamptz not null,
  countdown_from date,
  expires_on date,
  metadata jsonb not null default '{}',
  open_to_auditors boolean not null default false,
  audited_by uuid references "user" (id),
  created_by_id uuid references "user" (id),
  created_at timestamptz not null default now(),
  updated_at timestamptz not null default now(),
  constraint owned_by_customer_or_else_partner check (
    organisation_id is not distinct from coalesce(customer_organisation_id, partner_organisation_id)
  ),
  constraint countdown_is_whole check ((countdown_from is null) = (expires_on is null)),
  unique (id, organisation_id),
  foreign key (project_type_id, stage_id) references project_stage (project_type_id, id),
  foreign key (customer_subscription_id, organisation_id)
    references customer_subscription (id, organisation_id)
);
create index on project (organisation_id, project_type_id, id desc);
create index on project (project_type_id, stage_id, stage_entered_at);
create index on project (customer_subscription_id);
create index on project (audited_by) where audited_by is not null;
comment on table project is 'One run of a service for one organisation.';
comment on column project.organisation_id is 'The owner: the customer, or else the partner.';
comment on column project.stage_id is 'The stage of the newest history row.';
comment on column project.expires_on is 'The first day on which the countdown has run out.';
comment on column project.open_to_auditors is 'Set once there is work for any auditor to claim.';

create table project_stage_history (
  id uuid primary key default gen_random_uuid(),
  position bigint not null generated always as identity,
  project_id integer not null,
  organisation_id uuid not null,
  stage_id text not null,
  stage_data jsonb not null default '{}',
  created_at timestamptz not null default now(),
  updated_at timestamptz not null default now(),
  foreign key (project_id, organisation_id) references project (id, organisation_id)
);
create index on project_stage_history (project_id, position);
comment on table project_stage_history is 'Each time that a project entered a stage.';

create table project_activity (
  id uuid primary key default gen_random_uuid(),
  position bigint not null generated always as identity,
  project_id integer not null,
  organisation_id uuid not null,
  activity_type text not null,
  summary text not null,
  reason text,
  actor_name text,
  created_at timestamptz not null default now(),
  foreign key (project_id, organisation_id) references project (id, organisation_id)
);
create index on project_activity (project_id, position);
comment on table project_activity is 'The timeline, in words that everyone on a project may read.';

create table project_message (
  id uuid primary key default gen_random_uuid(),
  project_id integer not null,
  organisation_id uuid not null,
  author_id uuid not null references "user" (id),
  author_name text not null,
  author_role member_role not null,
  body text not null constraint body_length check (private.has_length(body, 2, 2000)),
  send_key uuid,
  created_at timestamptz not null default now(),
  constraint message_sent_once unique (author_id, send_key),
  foreign key (project_id, organisation_id) references project (id, organisation_id)
);
create index on project_message (project_id, created_at);
comment on table project_message is 'The thread that a customer, its partner and the firm share.';
comment on column project_message.send_key is 'Chosen by the sender, so that a retry is not posted twice.';

create function private.stamp_message() returns trigger
language plpgsql as $$
begin
  new.organisation_id := (select organisation_id from public.project where id = new.project_id);
  new.author_id := private.actor_id();
  new.author_name := private.actor_name();
  new.author_role := private.session_variable('x-hasura-role');
  perform graphile_worker.add_job('announce-message', json_build_object('messageId', new.id));
  return new;
end
$$;
create trigger stamp before insert on project_message
  for each row execute function private.stamp_message();

create trigger audit after insert or update or delete on project
  for each row execute function private.audit_row('updated_at');
create trigger audit after insert or update or delete on project_stage_history
  for each row execute function private.audit_row('updated_at');
create trigger audit after insert on project_activity
  for each row execute function private.audit_row();
create trigger audit after insert on project_message
  for each row execute function private.audit_row('body');
