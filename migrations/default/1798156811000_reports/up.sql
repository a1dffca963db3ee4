create table uploaded_report (
  id uuid primary key default gen_random_uuid(),
  organisation_id uuid not null references organisation (id),
  project_id integer,
  report_title text not null
    constraint title_length check (private.has_length(report_title, 2, 200)),
  added_by_name text not null,
  added_by_group text not null check (added_by_group in ('customer', 'partner', 'platform')),
  created_at timestamptz not null default now(),
  updated_at timestamptz not null default now(),
  unique (id, organisation_id),
  foreign key (project_id, organisation_id) references project (id, organisation_id)
);
create index on uploaded_report (organisation_id, updated_at desc);
create index on uploaded_report (project_id);
comment on table uploaded_report is 'A titled set of documents that someone added.';
comment on column uploaded_report.added_by_group is 'Decides who else may change or remove it.';

create trigger audit after insert or update or delete on uploaded_report
  for each row execute function private.audit_row('updated_at');

alter table file
  add column report_id uuid,
  add foreign key (report_id, organisation_id) references uploaded_report (id, organisation_id),
  add constraint only_reports_have_a_report check ((kind = 'report') = (report_id is not null));
create index on file (report_id) where report_id is not null;
create index on file (organisation_id) where kind in (
  'certificate', 'marking-report', 'audit-report', 'security-report', 'pen-report', 'board-report'
);

create view reports as
select
  report.id, report.organisation_id, report.project_id, 'uploaded'::text as kind,
  report.report_title, project.name as project_name,
  (
    select coalesce(
      jsonb_agg(jsonb_build_object('id', id, 'name', name, 'size', size) order by created_at, id),
      '[]'
    )
    from file where report_id = report.id and organisation_id = report.organisation_id
  ) as file_list,
  report.added_by_name, report.added_by_group, report.updated_at
from uploaded_report report
left join project
  on project.id = report.project_id and project.organisation_id = report.organisation_id
union all
select
  file.id, file.organisation_id, file.project_id, file.kind::text,
  regexp_replace(file.name, '\.pdf$', ''), project.name,
  jsonb_build_array(jsonb_build_object('id', file.id, 'name', file.name, 'size', file.size)),
  null, null, file.created_at
from file
left join project on project.id = file.project_id and project.organisation_id = file.organisation_id
where file.kind
  in ('certificate', 'marking-report', 'audit-report', 'security-report', 'board-report')
union all
-- A penetration test's report comes in two formats, which share a row.
select
  (array_agg(file.id order by file.name desc))[1], file.organisation_id, file.project_id,
  'pen-report', regexp_replace(file.name, '\.(pdf|docx)$', '') as title, project.name,
  jsonb_agg(
    jsonb_build_object('id', file.id, 'name', file.name, 'size', file.size) order by file.name desc
  ),
  null, null, max(file.created_at)
from file
join project on project.id = file.project_id and project.organisation_id = file.organisation_id
where file.kind = 'pen-report'
group by file.organisation_id, file.project_id, project.name, title;
comment on view reports is
  'Uploaded and generated documents. A result has a file only while it stands released.';
