create type webhook_state as enum ('pending', 'delivered', 'failed', 'cancelled');

create table webhook_endpoint (
  id uuid primary key default gen_random_uuid(),
  organisation_id uuid not null references organisation (id),
  name text not null constraint name_length check (private.has_length(name, 2, 80)),
  url text not null constraint url_is_on_the_web check (url ~ '^https?://[^/@]+/' and length(url) <= 2000),
  origin text not null generated always as (substring(url from '^https?://[^/]+')) stored,
  events jsonb not null constraint events_are_known check (
    jsonb_typeof(events) = 'array' and events <> '[]'
    and events <@ '["project.stage_changed", "findings.new_critical", "readiness.changed"]'
  ),
  is_enabled boolean not null,
  turned_off_because text
    constraint reason_only_while_off check (turned_off_because is null or not is_enabled),
  failing_since timestamptz,
  resting_until timestamptz,
  created_at timestamptz not null default now(),
  unique (id, organisation_id)
);
create unique index one_webhook_endpoint_of_a_name on webhook_endpoint (organisation_id, lower(name));
comment on table webhook_endpoint is 'An address to which a partner has news of itself and its clients posted.';
comment on column webhook_endpoint.origin is 'For the audit trail, since the rest of a URL can hold a token.';
comment on column webhook_endpoint.turned_off_because is 'Set when the portal, and not a person, turned it off.';
comment on column webhook_endpoint.failing_since is 'Its first failure since it last took a message.';
comment on column webhook_endpoint.resting_until is 'It was silent or busy, so nothing is tried before then.';

create trigger audit after insert or update or delete on webhook_endpoint
  for each row execute function private.audit_row('url', 'failing_since', 'resting_until');

create table webhook_secret (
  id uuid primary key default gen_random_uuid(),
  endpoint_id uuid not null,
  organisation_id uuid not null,
  created_at timestamptz not null default now(),
  expires_at timestamptz,
  foreign key (endpoint_id, organisation_id)
    references webhook_endpoint (id, organisation_id) on delete cascade
);
-- One secret in use, and at most one on its way out.
create unique index on webhook_secret (endpoint_id, (expires_at is null));
create index on webhook_secret (organisation_id);
comment on table webhook_secret is 'Signs an endpoint''s messages. Its text is in private.secret.';
comment on column webhook_secret.expires_at is 'Set when a newer secret replaces it.';

create trigger audit after insert or update or delete on webhook_secret
  for each row execute function private.audit_row();
create trigger destroy_secret after delete on webhook_secret
  for each row execute function private.destroy_secret();

create table webhook_delivery (
  id uuid primary key default gen_random_uuid(),
  position bigint not null generated always as identity,
  endpoint_id uuid not null,
  organisation_id uuid not null,
  subject_id uuid not null references organisation (id),
  finding_id uuid references finding (id) on delete cascade,
  event text not null constraint event_is_known check (
    event in ('project.stage_changed', 'findings.new_critical', 'readiness.changed', 'endpoint.test')
  ),
  data jsonb not null constraint data_is_an_object check (jsonb_typeof(data) = 'object'),
  state webhook_state not null default 'pending',
  attempts integer not null default 0,
  failures integer not null default 0,
  status_code integer check (status_code between 0 and 999),
  failure text,
  last_attempt_at timestamptz,
  next_attempt_at timestamptz default now(),
  created_at timestamptz not null default now(),
  constraint failures_are_attempts check (failures between 0 and attempts),
  constraint due_while_pending check ((state = 'pending') = (next_attempt_at is not null)),
  constraint ending_is_explained check (state in ('pending', 'delivered') or failure is not null),
  foreign key (endpoint_id, organisation_id)
    references webhook_endpoint (id, organisation_id) on delete cascade
);
create index on webhook_delivery (organisation_id, position desc);
create index on webhook_delivery (endpoint_id, created_at);
create index on webhook_delivery (endpoint_id, next_attempt_at, position) where state = 'pending';
create index on webhook_delivery (finding_id) where finding_id is not null;
comment on table webhook_delivery is
  'One message for one endpoint, and how its last attempt went. A log itself, so not audited.';
comment on column webhook_delivery.organisation_id is 'The partner that owns the endpoint.';
comment on column webhook_delivery.subject_id is 'Whom it speaks of: a client, or the partner itself.';
comment on column webhook_delivery.finding_id is 'A tester''s finding. Withdrawing that removes the message.';
comment on column webhook_delivery.data is 'The facts when it happened, from which domain/webhooks makes the body.';
comment on column webhook_delivery.failures is 'Since it was last queued by an event or a person. It sets the back-off.';
comment on column webhook_delivery.failure is 'In the portal''s own words. Nothing that a receiver wrote is kept.';

create table private.webhook_turn (
  organisation_id uuid primary key references organisation (id),
  ends_at timestamptz not null
);
comment on table private.webhook_turn is
  'A worker is sending this partner''s messages. It lapses by itself, should that worker crash.';

create table private.raised_finding (
  finding_id uuid primary key references finding (id) on delete cascade,
  project_id integer not null references project (id)
);
comment on table private.raised_finding is 'A scan that has not yet ended has rated it up to critical.';

create function private.webhook_listeners(subject uuid, event text) returns setof webhook_endpoint
language plpgsql stable as $$
begin
  return query
    select endpoint.* from public.webhook_endpoint endpoint
    join public.organisation partner on partner.id = endpoint.organisation_id
    where endpoint.organisation_id = coalesce((
        select partner_organisation_id from public.organisation_relation
        where client_organisation_id = subject
      ), subject)
      and endpoint.is_enabled and endpoint.events ? event and partner.state = 'ORG_STATE_ACTIVE';
end
$$;
comment on function private.webhook_listeners is 'The endpoints that want this event about an organisation.';

create function private.record_webhook(subject uuid, happening text, facts jsonb, tested uuid default null)
returns void
language plpgsql as $$
declare
  setting constant text := 'gatehouse.webhooks_queued';
  queued uuid[] := coalesce(nullif(current_setting(setting, true), ''), '{}');
  partner uuid;
begin
  with added as (
    insert into public.webhook_delivery (endpoint_id, organisation_id, subject_id, finding_id, event, data)
    select id, organisation_id, subject, tested, happening, facts || (
      select jsonb_build_object('organisation', jsonb_build_object('id', id, 'name', name))
      from public.organisation where id = subject
    )
    from public.webhook_endpoint
    where id in (select id from private.webhook_listeners(subject, happening))
    -- An endpoint that is being deleted is then left out, and does not fail the caller's work.
    for key share
    returning organisation_id
  )
  select organisation_id into partner from added limit 1;
  if partner is not null and partner <> all (queued) then
    -- With no key, since a shared one would make two writers wait for each other.
    perform graphile_worker.add_job('send-webhooks', json_build_object('partnerId', partner));
    perform set_config(setting, (queued || partner)::text, true);
  end if;
end
$$;
comment on function private.record_webhook is 'Adds a message for each listener, and one job for each transaction.';

create function private.webhook_project(wanted integer) returns jsonb
language sql stable as $$
  select jsonb_build_object('id', id, 'name', name, 'type', project_type_id)
  from public.project where id = wanted
$$;

create function private.webhook_stage(wanted_project integer, wanted text) returns jsonb
language sql stable as $$
  select jsonb_build_object('id', stage.id, 'name', stage.name)
  from public.project join public.project_stage stage using (project_type_id)
  where project.id = wanted_project and stage.id = wanted
$$;

create function private.record_stage_webhook() returns trigger
language plpgsql as $$
declare
  previous text;
begin
  if not exists (select from private.webhook_listeners(new.organisation_id, 'project.stage_changed')) then
    return null;
  end if;
  select stage_id into previous from public.project_stage_history
  where project_id = new.project_id and position < new.position
  order by position desc limit 1;
  if previous is distinct from new.stage_id then
    perform private.record_webhook(new.organisation_id, 'project.stage_changed', jsonb_build_object(
      'project', private.webhook_project(new.project_id),
      'from', private.webhook_stage(new.project_id, previous),
      'to', private.webhook_stage(new.project_id, new.stage_id)
    ));
  end if;
  return null;
end
$$;

create trigger record_webhook after insert on project_stage_history
  for each row execute function private.record_stage_webhook();

create function private.webhook_finding(given finding) returns jsonb
language sql immutable as $$
  select jsonb_build_object(
    'id', given.id, 'title', left(given.title, 200), 'host', left(given.host, 255), 'port', given.port,
    'cves', jsonb_path_query_array(given.cves, '$[0 to 4]'), 'cvss3Score', given.cvss3_score,
    'knownExploited', given.known_exploited, 'dueOn', given.due_on
  )
$$;

create function private.record_scan_webhook() returns trigger
language plpgsql as $$
declare
  raised uuid[];
  total integer;
  worst jsonb;
begin
  with taken as (
    delete from private.raised_finding noted using public.finding
    where noted.project_id = new.project_id and finding.id = noted.finding_id and finding.source = new.source
    returning finding_id
  )
  select array_agg(finding_id) into raised from taken;
  if not exists (select from private.webhook_listeners(new.organisation_id, 'findings.new_critical')) then
    return null;
  end if;

  with fresh as materialized (
    select id, priority, cvss3_score from public.finding
    where project_id = new.project_id and status = 'Open' and severity = 'critical' and source = new.source
      and ((seen_in -> 0)::integer = new.number or id in (
        select unnest(raised)
        union all
        select finding_id from public.finding_status_history
        where project_id = new.project_id and scan_number = new.number and status = 'Open'
      ))
  )
  select (select count(*) from fresh), jsonb_agg(
    (select private.webhook_finding(finding) from public.finding where finding.id = chosen.id)
    order by priority, cvss3_score desc nulls last, id
  ) into total, worst
  from (select * from fresh order by priority, cvss3_score desc nulls last, id limit 10) chosen;
  if total > 0 then
    perform private.record_webhook(new.organisation_id, 'findings.new_critical', jsonb_build_object(
      'project', private.webhook_project(new.project_id),
      'scan', jsonb_build_object('id', new.id, 'name', new.name),
      'count', total, 'findings', worst
    ));
  end if;
  return null;
end
$$;
comment on function private.record_scan_webhook is
  'One message for all the criticals that a scan added, brought back or rated up, however many they are.';

-- However it ends, since a scan that fails halfway keeps what it had found.
create trigger record_webhook after update of state on project_scans
  for each row when (old.finished_at is null and new.finished_at is not null)
  execute function private.record_scan_webhook();

create function private.note_critical_finding() returns trigger
language plpgsql as $$
begin
  if not exists (select from private.webhook_listeners(new.organisation_id, 'findings.new_critical')) then
    return null;
  end if;
  if new.source <> 'pen-test' then
    insert into private.raised_finding values (new.id, new.project_id) on conflict do nothing;
  elsif new.status = 'Open' then
    perform private.record_webhook(new.organisation_id, 'findings.new_critical', jsonb_build_object(
      'project', private.webhook_project(new.project_id),
      'scan', null, 'count', 1, 'findings', jsonb_build_array(private.webhook_finding(new))
    ), new.id);
  end if;
  return null;
end
$$;
comment on function private.note_critical_finding is
  'A tester''s finding reaches this table only when it is published. A scanner''s waits for its scan to end.';

-- The conditions keep an import's rows from calling the function at all.
create trigger webhook_when_published after insert on finding
  for each row when (new.source = 'pen-test' and new.severity = 'critical')
  execute function private.note_critical_finding();
create trigger webhook_when_raised after update of severity on finding
  for each row when (new.severity = 'critical' and old.severity <> 'critical')
  execute function private.note_critical_finding();

create function private.record_readiness_webhook() returns trigger
language plpgsql as $$
begin
  if exists (select from private.webhook_listeners(new.organisation_id, 'readiness.changed')) then
    perform private.record_webhook(new.organisation_id, 'readiness.changed', jsonb_build_object(
      'from', new.previous_status, 'to', new.status, 'isWorse', new.is_worse,
      'controls', (
        select jsonb_agg(jsonb_build_object(
          'control', change -> 'control', 'from', change -> 'from', 'to', change -> 'to',
          'reason', left(change ->> 'reason', 500)
        ))
        from jsonb_array_elements(new.controls) change
      )
    ));
  end if;
  return null;
end
$$;

create trigger record_webhook after insert on readiness_change
  for each row execute function private.record_readiness_webhook();
