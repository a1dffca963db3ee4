create type pen_section as enum ('title', 'summary', 'method', 'limitations');

create table pen_report_section (
  id uuid primary key default gen_random_uuid(),
  project_id integer not null,
  organisation_id uuid not null,
  report_id uuid not null,
  section pen_section not null,
  body text,
  version integer not null default 0,
  editable boolean not null default true,
  updated_by_name text,
  unique (report_id, section),
  foreign key (report_id, project_id) references pen_report (id, project_id) on delete cascade,
  foreign key (project_id, organisation_id) references project (id, organisation_id)
);
create index on pen_report_section (project_id);
create index on pen_report_section (organisation_id);
comment on table pen_report_section is
  'What testers write for a report, a row each so that two can write at once. No client can read it.';
comment on column pen_report_section.body is 'Null until it is edited, which stands for the starting text.';

create function private.add_report_sections() returns trigger
language plpgsql as $$
begin
  insert into public.pen_report_section (project_id, organisation_id, report_id, section)
  select new.project_id, new.organisation_id, new.id, unnest(enum_range(null::public.pen_section));
  return null;
end
$$;
create trigger add_sections after insert on pen_report
  for each row execute function private.add_report_sections();

create function private.guard_report_section() returns trigger
language plpgsql as $$
begin
  if not old.editable then
    raise exception 'This report has been issued.' using errcode = '22000';
  end if;
  if not new.editable then
    return new;
  end if;
  perform private.require_next_version(old.version, new.version);
  if new.section = 'title' and char_length(new.body) > 200 then
    raise exception 'A title can have at most 200 characters.' using errcode = '22000';
  end if;
  if char_length(new.body) > 50000 then
    raise exception 'A section can have at most 50,000 characters.' using errcode = '22000';
  end if;
  new.updated_by_name := private.actor_name();
  return new;
end
$$;
create trigger guard before update on pen_report_section
  for each row execute function private.guard_report_section();

create table pen_issued_report (
  id uuid primary key,
  project_id integer not null,
  organisation_id uuid not null,
  round integer not null,
  title text not null,
  issued_by_name text not null,
  issued_at timestamptz not null,
  snapshot jsonb not null,
  state report_state not null default 'queued',
  pdf_file_id uuid unique,
  docx_file_id uuid unique,
  letter_file_id uuid unique,
  constraint drawn_reports_have_their_files check (
    num_nonnulls(pdf_file_id, docx_file_id, letter_file_id) = case state when 'drawn' then 3 else 0 end
  ),
  unique (project_id, round),
  foreign key (id, project_id) references pen_report (id, project_id),
  foreign key (pdf_file_id, project_id) references file (id, project_id),
  foreign key (docx_file_id, project_id) references file (id, project_id),
  foreign key (letter_file_id, project_id) references file (id, project_id),
  foreign key (project_id, organisation_id) references project (id, organisation_id)
);
create index on pen_issued_report (organisation_id);
comment on table pen_issued_report is 'A report as it was issued. It has its pen_report''s id.';
comment on column pen_issued_report.snapshot is
  'All that its documents show, so that drawing them late gives what drawing them at once would.';

create function private.refuse_issued_change() returns trigger
language plpgsql as $$
begin
  raise exception 'An issued report cannot be changed.' using errcode = '23001';
end
$$;
create trigger frozen
  before update of id, project_id, organisation_id, round, title, issued_by_name, issued_at, snapshot
  or delete on pen_issued_report
  for each row when (not private.is_erasing()) execute function private.refuse_issued_change();
create trigger drawn_once before update on pen_issued_report
  for each row when (old.state = 'drawn') execute function private.refuse_issued_change();
create trigger issued_once before update or delete on pen_report
  for each row when (old.issued_at is not null and not private.is_erasing())
  execute function private.refuse_issued_change();
create trigger issued_once before update or delete on file
  for each row when (old.kind = 'pen-report' and not private.is_erasing())
  execute function private.refuse_issued_change();

create trigger audit after update of editable on pen_report_section
  for each row execute function private.audit_row('body');
create trigger audit after insert or update on pen_issued_report
  for each row execute function private.audit_row('snapshot');
