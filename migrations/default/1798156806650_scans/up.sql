create table scan_schedule (
  id uuid primary key default gen_random_uuid(),
  project_id integer not null unique,
  organisation_id uuid not null,
  recurring_scan_day integer check (recurring_scan_day between 0 and 6),
  next_scan_on date,
  on_demand_used_on date,
  constraint next_scan_is_on_the_day
    check (recurring_scan_day is not distinct from extract(dow from next_scan_on)),
  foreign key (project_id, organisation_id) references project (id, organisation_id)
);
create index on scan_schedule (next_scan_on);
comment on table scan_schedule is 'When the portal scans a project. Days are those of London.';
comment on column scan_schedule.recurring_scan_day is '0 for Sunday, up to 6. Null for no weekly scan.';
comment on column scan_schedule.on_demand_used_on is 'The last on-demand scan that used up its month.';

create unique index one_portal_scan_at_a_time on project_scans (project_id)
  where origin = 'scanner' and state in ('queued', 'running');

create trigger audit after insert or update on scan_schedule
  for each row execute function private.audit_row();
