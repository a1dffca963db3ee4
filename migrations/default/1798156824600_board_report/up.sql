alter table file
  add unique (id, organisation_id),
  -- An auditor reaches a file through its project, and a board report is not for auditors.
  add constraint board_reports_have_no_project check (kind <> 'board-report' or project_id is null);

create table board_report (
  id uuid primary key default gen_random_uuid(),
  organisation_id uuid not null references organisation (id),
  month date not null constraint month_is_its_first_day check (extract(day from month) = 1),
  state report_state not null default 'queued',
  file_id uuid unique,
  as_at date,
  is_news boolean not null default false,
  asked_on date,
  times_asked integer not null default 0 check (times_asked >= 0),
  constraint drawn_reports_have_a_file check (state <> 'drawn' or file_id is not null),
  constraint a_file_is_dated check ((file_id is null) = (as_at is null)),
  constraint dated_within_its_month check (as_at >= month and as_at < month + interval '1 month'),
  unique (organisation_id, month),
  foreign key (file_id, organisation_id) references file (id, organisation_id)
);
comment on table board_report is 'One London calendar month''s PDF for a board. A job draws it.';
comment on column board_report.state is 'Unless it is drawn, any file is an earlier drawing.';
comment on column board_report.as_at is 'The last day that the file covers.';
comment on column board_report.is_news is 'The monthly round queued it, and nobody has been told yet.';
comment on column board_report.times_asked is 'On asked_on, towards the organisation''s daily limit.';

create table board_report_setting (
  id uuid primary key default gen_random_uuid(),
  organisation_id uuid not null unique references organisation (id),
  is_monthly boolean not null
);
comment on table board_report_setting is 'An organisation with no row gets a report each month.';

create table private.board_report_round (
  month date primary key check (extract(day from month) = 1)
);
comment on table private.board_report_round is
  'Each month whose reports have been queued. Its key makes that happen once.';
-- The first round is for the month of installation, not for the one before it.
insert into private.board_report_round
values (date_trunc('month', private.london_today() - interval '1 month'));

create trigger audit after insert or update of state on board_report
  for each row execute function private.audit_row('is_news', 'asked_on', 'times_asked');
create trigger audit after insert or update on board_report_setting
  for each row execute function private.audit_row();
