create type finding_severity as enum ('informational', 'low', 'medium', 'high', 'critical');
create type finding_status as enum ('Open', 'Mitigated', 'Remediated');
create type scan_origin as enum ('scanner', 'import', 'collector', 'qualys');
create type scan_state as enum ('queued', 'running', 'succeeded', 'failed', 'cancelled');

create table project_scans (
  id uuid primary key default gen_random_uuid(),
  number integer not null generated always as identity,
  project_id integer not null,
  organisation_id uuid not null,
  origin scan_origin not null,
  name text not null constraint name_length check (char_length(name) between 1 and 255),
  source text,
  format text,
  sha256 text,
  on_demand boolean not null default false,
  is_for_audit boolean not null default false,
  is_clients_own boolean not null default false,
  recurring_scan_day integer check (recurring_scan_day between 0 and 6),
  state scan_state not null default 'queued',
  progress integer not null default 0 check (progress between 0 and 100),
  step text,
  failure text,
  attempts integer not null default 0,
  metadata jsonb,
  started_by_id uuid references "user" (id),
  started_by_name text,
  created_at timestamptz not null default now(),
  started_at timestamptz,
  finished_at timestamptz,
  scanned_at timestamptz,
  constraint failure_is_explained check ((state = 'failed') = (failure is not null)),
  constraint finished_once_over check ((state in ('queued', 'running')) = (finished_at is null)),
  constraint success_is_dated check (state <> 'succeeded' or scanned_at is not null),
  foreign key (project_id, organisation_id) references project (id, organisation_id)
);
create index on project_scans (project_id, number desc);
create index on project_scans (project_id, scanned_at desc, number desc) where state = 'succeeded';
create index on project_scans (state) where state in ('queued', 'running');
comment on table project_scans is 'One scan that the portal ran, or one report that it was sent.';
comment on column project_scans.number is 'A short name for it, in finding.seen_in.';
comment on column project_scans.is_for_audit is 'It belongs to a Plus project.';
comment on column project_scans.is_clients_own is
  'A report that the audited side uploaded, and so could have edited. Its findings are kept apart.';
comment on column project_scans.recurring_scan_day is 'For a weekly scan: 0 for Sunday, up to 6.';
comment on column project_scans.metadata is 'What it read, and what it changed.';
comment on column project_scans.scanned_at is 'When the scanning was done, by its own account.';

create table private.scan_coverage (
  project_id integer not null references project (id),
  source text not null,
  asset text not null,
  id uuid not null,
  scan_number integer not null,
  scanned_at timestamptz not null,
  finding_id uuid,
  protocol text,
  ports int4multirange,
  checks text[],
  except_checks text[],
  severities text[],
  signed_in boolean not null,
  primary key (project_id, source, asset, scanned_at, id)
);
comment on table private.scan_coverage is
  'What each scan examined. It is kept so that a report which arrives late cannot undo a newer one.';
comment on column private.scan_coverage.finding_id is 'Set where a scanner said that just this is gone.';

create table private.scan_visit (
  project_id integer not null references project (id),
  scan_number integer not null,
  asset text not null,
  host text not null,
  names text[] not null,
  scanned_at timestamptz not null,
  is_dated boolean not null,
  is_whole boolean not null,
  signed_in boolean not null,
  primary key (project_id, scan_number, asset)
);
comment on table private.scan_visit is 'Each machine that a scan for an audit reached, and how well.';
comment on column private.scan_visit.is_dated is 'False if the report gave no date, or one still to come.';
comment on column private.scan_visit.is_whole is 'Nothing serious can have been left out.';

create table vulnerability (
  id uuid primary key,
  project_id integer not null,
  organisation_id uuid not null,
  source text not null,
  check_id text not null,
  title text not null,
  cwe_id integer,
  description text,
  impact text,
  solution text,
  reference_urls jsonb not null default '[]',
  fix_id uuid not null,
  described_at timestamptz not null,
  unique (id, project_id, organisation_id),
  foreign key (project_id, organisation_id) references project (id, organisation_id)
);
-- Not led by project_id, or Postgres may choose it to check finding's key, and slow a first import.
create index on vulnerability (fix_id);
comment on table vulnerability is
  'What a scanner says about a kind of finding. Each project has its own, as its users supply the text.';
comment on column vulnerability.fix_id is 'The same for all that one fix would put right.';

-- The scheme's clock. It is immutable so that a generated column can use it.
create function private.fix_due_on(
  severity finding_severity, score numeric, lacks_fix boolean, released_on date, first_seen timestamptz
) returns date
language sql immutable as $$
  select case when (severity >= 'high' or score >= 7) and not lacks_fix
    then coalesce(released_on, (first_seen at time zone 'Europe/London')::date) + 14
  end
$$;

create function private.finding_priority(
  severity finding_severity, known_exploited boolean, days_left integer
) returns integer
language sql immutable as $$
  select case
    when known_exploited or days_left < 0 then 1
    when severity = 'critical' or days_left < 7 then 2
    when severity = 'high' or days_left is not null then 3
    when severity = 'medium' then 4
    else 5
  end
$$;

create table finding (
  id uuid primary key,
  project_id integer not null,
  organisation_id uuid not null,
  vulnerability_id uuid not null,
  source text not null,
  asset text not null,
  check_id text not null,
  host text not null,
  port integer,
  protocol text,
  location text,
  title text not null,
  category text,
  severity finding_severity not null,
  cves jsonb not null default '[]',
  cvss3_score numeric(3, 1),
  cvss3_vector text,
  evidence text,
  signed_in boolean not null default false,
  seen_in jsonb not null default '[]',
  first_seen_at timestamptz not null,
  last_seen_at timestamptz not null,
  fix_released_on date,
  lacks_fix boolean not null default false,
  due_on date generated always as (
    private.fix_due_on(severity, cvss3_score, lacks_fix, fix_released_on, first_seen_at)
  ) stored,
  known_exploited boolean not null default false,
  priority integer not null,
  status finding_status not null default 'Open',
  fixed_at timestamptz,
  fixed_in integer,
  reopened_at timestamptz,
  accepted_reason text
    constraint accepted_reason_length check (private.has_length(accepted_reason, 2, 2000)),
  accepted_until date,
  accepted_by_name text,
  updated_at timestamptz not null default now(),
  constraint fixed_is_dated check ((status = 'Remediated') = (fixed_at is not null)),
  constraint accepted_has_reason_and_end check (
    status <> 'Mitigated' or (accepted_reason is not null and accepted_until is not null)
  ),
  -- The one key ties it to its project and tenant too. A second would slow every import.
  foreign key (vulnerability_id, project_id, organisation_id)
    references vulnerability (id, project_id, organisation_id)
);
create index on finding (project_id, status, priority, severity desc, due_on, id);
comment on table finding is 'One issue on one asset, however many scans report it.';
comment on column finding.id is 'A digest of the project, the source and the source''s own identity for it.';
comment on column finding.seen_in is 'The numbers of the scans that reported it.';
comment on column finding.due_on is
  'The last of the 14 days, from fix_released_on or else first_seen_at. Null where no clock runs.';
comment on column finding.priority is 'From 1, the most urgent, to 5. It is brought up to date daily.';
comment on column finding.status is 'Mitigated is shown as Accepted, and Remediated as Fixed.';
comment on column finding.fixed_in is 'The number of the scan that showed it gone. Null on a person''s word.';
comment on column finding.reopened_at is 'When a person reopened it. Only a later scan can close it again.';

create table finding_status_history (
  id uuid primary key default gen_random_uuid(),
  position bigint not null generated always as identity,
  finding_id uuid not null references finding (id) on delete cascade,
  project_id integer not null,
  organisation_id uuid not null,
  old_status finding_status not null,
  status finding_status not null,
  reason text,
  accepted_until date,
  scan_number integer,
  actor_name text,
  changed_at timestamptz not null
);
create index on finding_status_history (finding_id, position);
create index on finding_status_history (project_id);
comment on table finding_status_history is
  'Each change of status, by a person, by a scan or, with neither, by an acceptance running out.';

create table finding_summary (
  id uuid primary key default gen_random_uuid(),
  project_id integer not null unique,
  organisation_id uuid not null,
  revision integer not null default 1,
  critical integer not null default 0,
  high integer not null default 0,
  medium integer not null default 0,
  low integer not null default 0,
  informational integer not null default 0,
  known_exploited integer not null default 0,
  overdue integer not null default 0,
  due_soon integer not null default 0,
  earliest_due_on date,
  hosts integer not null default 0,
  accepted integer not null default 0,
  fixed integer not null default 0,
  foreign key (project_id, organisation_id) references project (id, organisation_id)
);
create index on finding_summary (organisation_id);
comment on table finding_summary is
  'A project''s counts, from its first scan on. All but the last two count open findings.';
comment on column finding_summary.revision is 'Rises whenever any of the project''s findings changes.';
comment on column finding_summary.due_soon is 'Not overdue, but with fewer than 7 days left.';

create table private.finding_review (
  project_id integer primary key references project (id),
  reviewed_on date not null,
  list_id uuid
);
comment on table private.finding_review is
  'The day, and the list of exploited vulnerabilities, that a project''s priorities stand for.';

create table finding_trend (
  id uuid primary key default gen_random_uuid(),
  project_id integer not null,
  organisation_id uuid not null,
  day date not null,
  critical integer not null,
  high integer not null,
  medium integer not null,
  low integer not null,
  informational integer not null,
  unique (project_id, day),
  foreign key (project_id, organisation_id) references project (id, organisation_id)
);
comment on table finding_trend is 'The open findings at the end of each day on which they changed.';

create view finding_fix as
select
  vulnerability.fix_id as id,
  counted.project_id,
  counted.organisation_id,
  (array_agg(vulnerability.title order by counted.severity desc, vulnerability.title))[1] as title,
  min(vulnerability.solution) as solution,
  count(*)::integer as vulnerabilities,
  sum(counted.findings)::integer as findings,
  max(counted.severity) as severity,
  min(counted.priority) as priority,
  bool_or(counted.known_exploited) as known_exploited,
  min(counted.due_on) as due_on
from (
  select
    vulnerability_id, project_id, organisation_id, count(*) as findings, max(severity) as severity,
    min(priority) as priority, bool_or(known_exploited) as known_exploited, min(due_on) as due_on
  from finding where status = 'Open'
  group by vulnerability_id, project_id, organisation_id
) counted
-- The limit makes it a look-up by key. No index finds a project's vulnerabilities.
cross join lateral (
  select fix_id, title, solution from vulnerability
  where (id, project_id, organisation_id)
    = (counted.vulnerability_id, counted.project_id, counted.organisation_id)
  limit 1
) vulnerability
group by vulnerability.fix_id, counted.project_id, counted.organisation_id;
comment on view finding_fix is 'Open findings, grouped by the fix that would put them right.';

create table known_exploited_list (
  id uuid primary key default gen_random_uuid(),
  version text,
  entries integer not null,
  newest_added_on date not null,
  loaded_from text not null,
  loaded_at timestamptz not null,
  sha256 text not null
);
create unique index only_one_list on known_exploited_list ((true));
comment on table known_exploited_list is 'Where the rows of known_exploited_vulnerability came from.';

create table known_exploited_vulnerability (
  id text primary key check (id ~ '^CVE-\d{4}-\d{4,}$'),
  name text not null,
  added_on date not null,
  used_by_ransomware boolean not null
);
comment on table known_exploited_vulnerability is 'CISA''s list of vulnerabilities that are being exploited.';

create function private.guard_finding_status() returns trigger
language plpgsql as $$
declare
  today date := private.london_today();
begin
  new.updated_at := now();
  if new.status = 'Mitigated' then
    if new.accepted_reason is null or new.accepted_until is null then
      raise exception 'To accept a finding, give a reason and an end date.' using errcode = '23514';
    elsif new.accepted_until not between today and today + 366 then
      raise exception 'The end date must be within the next year.' using errcode = '23514';
    elsif old.status = 'Remediated' then
      raise exception 'A fixed finding has no risk to accept.' using errcode = '23514';
    end if;
  else
    new.accepted_reason := null;
    new.accepted_until := null;
  end if;
  if (new.status, new.accepted_reason, new.accepted_until)
    is not distinct from (old.status, old.accepted_reason, old.accepted_until)
  then
    return new;
  end if;

  new.accepted_by_name := case when new.status = 'Mitigated' then private.actor_name() end;
  if new.status <> old.status then
    new.fixed_at := case when new.status = 'Remediated' then now() end;
    new.fixed_in := null;
    new.reopened_at := case when old.status = 'Remediated' then now() else old.reopened_at end;
  end if;
  insert into public.finding_status_history (
    finding_id, project_id, organisation_id, old_status, status, reason, accepted_until,
    actor_name, changed_at
  ) values (
    new.id, new.project_id, new.organisation_id, old.status, new.status, new.accepted_reason,
    new.accepted_until, private.actor_name(), now()
  );
  return new;
end
$$;
comment on function private.guard_finding_status is 'The rules for a change that a person makes.';

create function private.limit_finding_changes() returns trigger
language plpgsql as $$
declare
  setting constant text := 'gatehouse.findings_changed';
  changed integer := coalesce(nullif(current_setting(setting, true), '')::integer, 0) + 1;
begin
  if changed > 5000 then
    raise exception 'At most 5,000 findings can be changed at once. Narrow the filters.'
      using errcode = '23514';
  end if;
  perform set_config(setting, changed::text, true);
  return new;
end
$$;
comment on function private.limit_finding_changes is
  'Counts a transaction''s rows as it goes, so that too large a change is refused early.';

create function private.queue_finding_recount() returns trigger
language plpgsql as $$
declare
  setting constant text := 'gatehouse.recounts_queued';
  queued integer[] := coalesce(nullif(current_setting(setting, true), ''), '{}');
  changed integer;
begin
  -- A bulk change writes its history a row at a time, but needs only one count.
  for changed in
    select distinct project_id from added where scan_number is null and project_id <> all (queued)
  loop
    perform graphile_worker.add_job('recount-findings', json_build_object('projectId', changed));
    queued := queued || changed;
    perform set_config(setting, queued::text, true);
  end loop;
  return null;
end
$$;
comment on function private.queue_finding_recount is
  'A job counts, so that a person''s change never waits for an import. A scan does its own count.';

-- A scan writes its own history, a whole statement at a time, and says so with this setting.
create trigger guard_status
  before update of status, accepted_reason, accepted_until, updated_at on finding
  for each row when (current_setting('gatehouse.summarising', true) is distinct from 'on')
  execute function private.guard_finding_status();
create trigger limit_changes
  before update of status, accepted_reason, accepted_until, updated_at on finding
  for each row when (current_setting('gatehouse.summarising', true) is distinct from 'on')
  execute function private.limit_finding_changes();
create trigger queue_recount after insert on finding_status_history
  referencing new table as added
  for each statement execute function private.queue_finding_recount();

create trigger audit after update of status, accepted_reason, accepted_until on finding
  for each row when (current_setting('gatehouse.summarising', true) is distinct from 'on')
  execute function private.audit_row('updated_at');
create trigger audit after insert or update of state on project_scans
  for each row execute function private.audit_row('progress', 'step', 'metadata');
create trigger audit after insert on known_exploited_list
  for each row execute function private.audit_row();
