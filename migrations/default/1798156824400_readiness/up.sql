create function private.readiness_rank(status text) returns integer
language sql immutable as $$
  select array_position(array['fail', 'at-risk', 'unknown', 'pass'], status)
$$;
comment on function private.readiness_rank is
  'The worst first, and null for what is no status. It follows rankOf in domain/readiness.';

create function private.are_readiness(variadic statuses text[]) returns boolean
language sql immutable as $$
  select statuses <@ array['fail', 'at-risk', 'unknown', 'pass']
$$;

create table readiness (
  id uuid primary key default gen_random_uuid(),
  organisation_id uuid not null unique references organisation (id),
  status text not null constraint known_status check (private.are_readiness(status)),
  has_evidence boolean not null,
  controls jsonb not null
    constraint five_controls check (jsonb_typeof(controls) = 'array' and jsonb_array_length(controls) = 5),
  outlook jsonb not null constraint outlook_is_a_list check (jsonb_typeof(outlook) = 'array'),
  status_since date not null,
  evaluated_on date not null,
  constraint no_verdict_without_evidence check (has_evidence or status = 'unknown')
);
comment on table readiness is
  'Whether an organisation would pass Cyber Essentials today. Derived, so not audited.';
comment on column readiness.status is 'The worst of its five controls: fail, at-risk, unknown or pass.';
comment on column readiness.has_evidence is 'False while there are no answers, scans, devices or tests.';
comment on column readiness.controls is 'Each control''s status, reasons, evidence and next steps.';
comment on column readiness.outlook is 'What will change on a known day, the soonest first.';

create table readiness_day (
  id uuid primary key default gen_random_uuid(),
  organisation_id uuid not null references organisation (id),
  day date not null,
  status text not null,
  firewalls text not null,
  secure_configuration text not null,
  security_updates text not null,
  user_access text not null,
  malware_protection text not null,
  unique (organisation_id, day),
  constraint known_statuses check (private.are_readiness(
    status, firewalls, secure_configuration, security_updates, user_access, malware_protection
  ))
);
comment on table readiness_day is
  'How each day ended, from an organisation''s first evidence on. Kept for 800 days. Derived, so not audited.';

create table readiness_change (
  id uuid primary key default gen_random_uuid(),
  organisation_id uuid not null references organisation (id),
  changed_at timestamptz not null,
  previous_status text not null,
  status text not null,
  controls jsonb not null
    constraint some_control check (jsonb_typeof(controls) = 'array' and controls <> '[]'),
  is_worse boolean not null,
  constraint known_statuses check (private.are_readiness(previous_status, status))
);
create index on readiness_change (organisation_id, changed_at desc);
comment on table readiness_change is
  'A moment at which at least one control changed status. The overall status may have stayed as it was.';
comment on column readiness_change.controls is 'Those that changed, each as {control, from, to, reason}.';
comment on column readiness_change.is_worse is 'Whether any control got worse.';

create trigger append_only before update or delete or truncate on readiness_change
  for each statement when (not private.is_erasing()) execute function private.refuse_change();

-- Sending, withdrawing, marking and revoking all change the stage. An autosave changes nothing here.
create trigger review_answers after update of stage_id on project
  for each row when (new.project_type_id = 'cyber-essentials' and old.stage_id <> new.stage_id)
  execute function private.review_changed_row();

-- An import of clients and their certificates has no projects, and so nothing to review.
create function private.review_certificate_holder() returns trigger
language plpgsql as $$
begin
  perform private.evidence_changed(holder)
  from coalesce(new.organisation_id, old.organisation_id) holder
  where exists (select from public.project where organisation_id = holder);
  return null;
end
$$;
create trigger review_holder after insert or update of expires_on, revoked_at or delete on certificate
  for each row execute function private.review_certificate_holder();
