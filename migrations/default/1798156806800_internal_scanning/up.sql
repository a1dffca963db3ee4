create type device_type as enum ('Desktop', 'Mobile', 'Server');
create type device_state as enum ('reporting', 'quiet', 'never', 'excluded');
create type device_system as enum ('chrome', 'linux', 'linux-rpm', 'mac', 'mac-intel', 'windows');

create table internal_scan_device (
  id uuid primary key default gen_random_uuid(),
  project_id integer not null,
  organisation_id uuid not null,
  name text not null constraint name_length check (private.has_length(name, 1, 200)),
  system_name text check (char_length(system_name) between 1 and 200),
  os text check (char_length(os) between 1 and 200),
  version text check (char_length(version) between 1 and 200),
  build text check (char_length(build) between 1 and 200),
  device_type device_type not null,
  is_sample_set boolean not null default false,
  covered boolean not null default true,
  machine_id text,
  collected_at timestamptz,
  checks jsonb,
  q_host_id text check (q_host_id ~ '^\d{1,18}$'),
  is_qualys_installed boolean not null default false,
  agent_status text,
  agent_version text,
  qualys_seen_at timestamptz,
  last_seen_at timestamptz generated always as (greatest(collected_at, qualys_seen_at)) stored,
  announced_quiet_at timestamptz,
  created_at timestamptz not null default now(),
  constraint sample_set_excludes_mobiles check (not (is_sample_set and device_type = 'Mobile')),
  constraint report_is_dated check ((checks is null) = (collected_at is null)),
  unique (project_id, machine_id),
  unique (project_id, q_host_id),
  foreign key (project_id, organisation_id) references project (id, organisation_id)
);
create index on internal_scan_device (project_id, lower(system_name));
comment on table internal_scan_device is 'A machine in an internal scanning project.';
comment on column internal_scan_device.name is 'What people call it. No report changes this.';
comment on column internal_scan_device.system_name is
  'What it calls itself. A first report finds a listed device by this.';
comment on column internal_scan_device.covered is 'Whether it is expected to report.';
comment on column internal_scan_device.machine_id is
  'A digest of the id that the collector sent. It is the asset of the collector''s findings.';
comment on column internal_scan_device.checks is 'The collector''s latest answers.';
comment on column internal_scan_device.qualys_seen_at is
  'When its agent last checked in, or else when Qualys last scanned it.';
comment on column internal_scan_device.announced_quiet_at is
  'When people were last told that it had gone quiet.';

create trigger audit after insert or update or delete on internal_scan_device
  for each row execute function private.audit_row(
    'collected_at', 'checks', 'qualys_seen_at', 'last_seen_at', 'announced_quiet_at'
  );

create view internal_device as
select
  id, project_id, organisation_id, name, system_name, os, version, build, device_type,
  is_sample_set, covered, collected_at, checks, q_host_id, is_qualys_installed, agent_status,
  agent_version, qualys_seen_at, last_seen_at,
  case
    when not covered then 'excluded'
    when last_seen_at is null then 'never'
    when last_seen_at < now() - interval '7 days' then 'quiet'
    else 'reporting'
  end::device_state as state
from internal_scan_device;
comment on view internal_device is 'Each device, and whether it is reporting now.';

create view device_coverage as
select
  project_id as id, project_id, organisation_id,
  count(*) filter (where state = 'reporting')::integer as reporting,
  count(*) filter (where state = 'quiet')::integer as quiet,
  count(*) filter (where state = 'never')::integer as never,
  count(*) filter (where state = 'excluded')::integer as excluded
from internal_device
group by project_id, organisation_id;
comment on view device_coverage is 'How many of a project''s devices are in each state.';

create table activation_code (
  id uuid primary key default gen_random_uuid(),
  project_id integer not null,
  organisation_id uuid not null,
  system device_system not null,
  code_hash text not null unique,
  created_by_name text not null,
  created_at timestamptz not null default now(),
  last_used_at timestamptz,
  unique (project_id, system),
  foreign key (project_id, organisation_id) references project (id, organisation_id)
);
comment on table activation_code is
  'Lets devices with one operating system report. The code itself is a stored secret.';

create trigger audit after insert or delete on activation_code
  for each row execute function private.audit_row('code_hash', 'last_used_at');
create trigger destroy_secret after delete on activation_code
  for each row execute function private.destroy_secret();
