create table project_report_findings (
  id uuid primary key default gen_random_uuid(),
  project_id integer not null,
  organisation_id uuid not null,
  report_id uuid not null,
  finding_id uuid not null,
  previous_status finding_status not null,
  claimed_status finding_status not null,
  status finding_status,
  note text not null default '',
  user_id uuid references "user" (id),
  timestamp timestamptz,
  unique (report_id, finding_id),
  foreign key (report_id, project_id) references pen_report (id, project_id),
  foreign key (finding_id, project_id) references reported_finding (id, project_id)
    on delete cascade,
  foreign key (project_id, organisation_id) references project (id, organisation_id)
);
create index on project_report_findings (project_id);
create index on project_report_findings (organisation_id);
comment on table project_report_findings is 'A finding that a retest covers, and what the tester found.';
comment on column project_report_findings.previous_status is 'As the report before this one gave it.';
comment on column project_report_findings.claimed_status is 'As the client had it when it asked.';
comment on column project_report_findings.status is 'The tester''s verdict. Null until it is retested.';

create trigger audit after insert or update or delete on project_report_findings
  for each row execute function private.audit_row('note');

alter table finding
  add verified_at timestamptz,
  add recheck_asked_at timestamptz,
  add constraint only_a_fix_is_checked check (
    status = 'Remediated' or (verified_at is null and recheck_asked_at is null)
  );
comment on column finding.verified_at is 'When a tester confirmed the fix. Null on the client''s word.';
comment on column finding.recheck_asked_at is 'When the client asked the testers to check the fix.';

create function private.forget_verification() returns trigger
language plpgsql as $$
begin
  new.verified_at := null;
  new.recheck_asked_at := null;
  return new;
end
$$;
create trigger forget_verification before update of status on finding
  for each row when (old.status = 'Remediated' and new.status <> 'Remediated')
  execute function private.forget_verification();

create table pen_verdict (
  id uuid primary key references finding_status_history (id) on delete cascade,
  project_id integer not null,
  organisation_id uuid not null,
  finding_id uuid not null,
  number integer not null check (number >= 1),
  round integer not null check (round >= 1),
  status finding_status not null constraint is_fixed_or_open check (status <> 'Mitigated'),
  note text not null constraint note_length check (private.has_length(note, 2, 10000)),
  evidences jsonb not null default '[]',
  tester_name text not null,
  created_at timestamptz not null,
  unique (finding_id, number),
  foreign key (finding_id, project_id) references reported_finding (id, project_id)
    on delete cascade,
  foreign key (project_id, organisation_id) references project (id, organisation_id)
);
create index on pen_verdict (project_id);
create index on pen_verdict (organisation_id);
comment on table pen_verdict is
  'What a tester found on trying a finding again. It has the id of its line in the status history.';
comment on column pen_verdict.number is 'Counts a finding''s verdicts, so that none is replaced unseen.';
comment on column pen_verdict.round is '1 for a recheck during the test itself.';

alter table project_report_findings add verdict_id uuid references pen_verdict (id);
comment on column project_report_findings.verdict_id is 'The latest verdict of this round.';

create table private.pen_verdict_upload (
  id uuid primary key references file (id) on delete cascade,
  finding_id uuid not null references reported_finding (id) on delete cascade
);
create index on private.pen_verdict_upload (finding_id);
comment on table private.pen_verdict_upload is
  'A file that a verdict on this finding may show. It is withheld until one does.';

create table pen_retest_request (
  id uuid primary key,
  project_id integer not null,
  organisation_id uuid not null,
  note text not null constraint note_length check (char_length(note) <= 2000),
  requested_by_name text not null,
  created_at timestamptz not null,
  foreign key (id, project_id) references pen_report (id, project_id) on delete cascade,
  foreign key (project_id, organisation_id) references project (id, organisation_id)
);
create index on pen_retest_request (project_id);
create index on pen_retest_request (organisation_id);
comment on table pen_retest_request is 'Who asked for a retest. It has the id of the round''s report.';

create table pen_finding_comment (
  id uuid primary key default gen_random_uuid(),
  position bigint not null generated always as identity,
  project_id integer not null,
  organisation_id uuid not null,
  finding_id uuid not null,
  author_id uuid not null references "user" (id),
  author_name text not null,
  author_role member_role not null,
  body text not null constraint body_length check (private.has_length(body, 2, 2000)),
  created_at timestamptz not null,
  foreign key (finding_id, project_id) references reported_finding (id, project_id)
    on delete cascade,
  foreign key (project_id, organisation_id) references project (id, organisation_id)
);
create index on pen_finding_comment (finding_id, position);
create index on pen_finding_comment (project_id);
create index on pen_finding_comment (organisation_id);
comment on table pen_finding_comment is 'The thread that the client and the testers share on a finding.';

create view pen_finding_tally as
select
  pen_test.id,
  pen_test.project_id,
  pen_test.organisation_id,
  count(*)::integer as total,
  count(*) filter (where status = 'Open' and severity = 'critical')::integer as critical,
  count(*) filter (where status = 'Open' and severity = 'high')::integer as high,
  count(*) filter (where status = 'Open' and severity = 'medium')::integer as medium,
  count(*) filter (where status = 'Open' and severity = 'low')::integer as low,
  count(*) filter (where status = 'Open' and severity = 'informational')::integer as informational,
  count(*) filter (where status = 'Mitigated')::integer as accepted,
  count(*) filter (where status = 'Remediated' and verified_at is null)::integer as unverified,
  count(verified_at)::integer as verified,
  count(recheck_asked_at) filter (where stage_id = 'results-in-progress')::integer as rechecks
from pen_test
join project on project.id = pen_test.project_id
join finding on finding.project_id = pen_test.project_id
group by pen_test.id, pen_test.project_id, pen_test.organisation_id;
comment on view pen_finding_tally is
  'The published findings of each test that has any. The severities count open findings.';

create function private.queue_pen_status_news() returns trigger
language plpgsql as $$
begin
  -- The changes of one transaction share a time, and so a key, a job and a mail.
  perform graphile_worker.add_job(
    'announce-pen-statuses',
    json_build_object('projectId', project_id, 'changedAt', changed_at, 'actorId', private.actor_id()),
    job_key => concat('pen-statuses ', project_id, ' ', changed_at)
  )
  from (select distinct project_id, changed_at from added where scan_number is null) changes
  join public.pen_test using (project_id);
  return null;
end
$$;
comment on function private.queue_pen_status_news is
  'A status is a plain update, or an acceptance running out, so a job tells people of it.';
create trigger queue_pen_news after insert on finding_status_history
  referencing new table as added
  for each statement execute function private.queue_pen_status_news();

create trigger append_only before update or truncate on pen_verdict
  for each statement execute function private.refuse_change();
-- For each row, since withdrawing a finding that has no verdict still cascades to this table.
create trigger never_deleted before delete on pen_verdict
  for each row when (not private.is_erasing()) execute function private.refuse_change();
create trigger audit after insert on pen_verdict
  for each row execute function private.audit_row('note', 'evidences');
create trigger audit after insert or delete on pen_retest_request
  for each row execute function private.audit_row('note');
create trigger audit after insert on pen_finding_comment
  for each row execute function private.audit_row('position', 'body');
