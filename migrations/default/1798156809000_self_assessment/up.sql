create type ce_mark_status as enum
  ('submitted', 'passed', 'further_information_required', 'non-compliant', 'fail');
create type ce_verdict as enum ('pass', 'further-information', 'fail');

create table ce_self_assessment (
  id uuid primary key default gen_random_uuid(),
  project_id integer not null unique,
  organisation_id uuid not null,
  question_set_id uuid not null references question_set (id),
  round integer not null default 0 check (round >= 0),
  resubmit_by date,
  questions_to_answer integer not null default 0,
  questions_answered integer not null default 0,
  questions_to_mark integer not null default 0,
  questions_marked integer not null default 0,
  foreign key (project_id, organisation_id) references project (id, organisation_id)
);
comment on table ce_self_assessment is 'Where a self-assessment stands. A job keeps the counts.';
comment on column ce_self_assessment.round is 'How many times it has been submitted.';
comment on column ce_self_assessment.resubmit_by is 'The last day for returned questions.';

create table ce_project_answer (
  id uuid primary key default gen_random_uuid(),
  project_id integer not null,
  organisation_id uuid not null,
  question_id uuid not null references question (id),
  question_number text not null,
  answer jsonb not null default '{}',
  version integer not null default 0,
  evidence_version integer not null default 0,
  editable boolean not null default true,
  open_this_round boolean not null default true,
  answered_by_name text,
  answer_at timestamptz,
  unique (project_id, question_number),
  unique (id, project_id),
  foreign key (project_id, organisation_id) references project (id, organisation_id)
);
comment on table ce_project_answer is 'One row for each question, made with the project.';
comment on column ce_project_answer.version is 'A save sets this to one more than it last read.';
comment on column ce_project_answer.open_this_round is
  'What editable returns to when a submission is withdrawn or a deadline is extended.';

create function private.require_next_version(old_version integer, new_version integer)
returns void language plpgsql as $$
begin
  if new_version is distinct from old_version + 1 then
    raise exception 'Someone else changed this first. Read it again, then save the next version.'
      using errcode = '22000';
  end if;
end
$$;

create function private.guard_answer() returns trigger
language plpgsql as $$
begin
  if not old.editable then
    raise exception 'This answer is locked.' using errcode = '22000';
  end if;
  perform private.require_next_version(old.version, new.version);
  if not private.is_answer(new.answer) then
    raise exception 'An answer holds only text, details, choices, rows of text, and none.'
      using errcode = '22000';
  end if;
  if greatest(char_length(new.answer ->> 'text'), char_length(new.answer ->> 'details')) > 5000 then
    raise exception 'An answer can have at most 5,000 characters.' using errcode = '22000';
  end if;
  if jsonb_array_length(new.answer -> 'rows') > 200 or octet_length(new.answer::text) > 250000 then
    raise exception 'A table can have at most 200 rows and 250 kB.' using errcode = '22000';
  end if;
  new.answered_by_name := private.actor_name();
  if new.answer_at is not distinct from old.answer_at then
    new.answer_at := now();
  end if;
  return new;
end
$$;
create trigger guard before update of answer, version on ce_project_answer
  for each row execute function private.guard_answer();

create table ce_answer_evidence (
  id uuid primary key default gen_random_uuid(),
  answer_id uuid not null,
  file_id uuid not null unique,
  project_id integer not null,
  organisation_id uuid not null,
  created_at timestamptz not null default now(),
  foreign key (answer_id, project_id) references ce_project_answer (id, project_id),
  foreign key (file_id, project_id) references file (id, project_id),
  foreign key (project_id, organisation_id) references project (id, organisation_id)
);
create index on ce_answer_evidence (answer_id);

create table ce_declaration_request (
  id uuid primary key default gen_random_uuid(),
  project_id integer not null,
  organisation_id uuid not null,
  director_name text not null,
  director_email text not null,
  token_hash text not null unique,
  expires_at timestamptz not null,
  closed_at timestamptz,
  created_at timestamptz not null default now(),
  foreign key (project_id, organisation_id) references project (id, organisation_id)
);
create unique index one_open_request on ce_declaration_request (project_id) where closed_at is null;
comment on table ce_declaration_request is 'A mailed link on which a director can sign, once.';

create table ce_declaration (
  id uuid primary key default gen_random_uuid(),
  project_id integer not null,
  organisation_id uuid not null,
  signer_name text not null,
  signer_job_title text not null,
  signer_email text not null,
  signed_at timestamptz not null,
  submitted_at timestamptz,
  voided_at timestamptz,
  unique (id, project_id),
  foreign key (project_id, organisation_id) references project (id, organisation_id)
);
create index on ce_declaration (project_id);
create unique index one_standing_declaration on ce_declaration (project_id)
  where submitted_at is null and voided_at is null;
comment on table ce_declaration is 'A signature, good for one submission of unchanged answers.';

create function private.void_declaration() returns trigger
language plpgsql as $$
begin
  with voided as (
    update public.ce_declaration set voided_at = now()
    where project_id = new.project_id and submitted_at is null and voided_at is null
    returning signer_name
  )
  insert into public.project_activity
    (project_id, organisation_id, activity_type, summary, actor_name)
  select new.project_id, new.organisation_id, 'declaration-voided',
    format('%s changed, so %s''s signature no longer stands', new.question_number, signer_name),
    private.actor_name()
  from voided;
  return null;
end
$$;
create trigger void_declaration after update on ce_project_answer for each row
  when (old.answer <> new.answer or old.evidence_version <> new.evidence_version)
  execute function private.void_declaration();

create table ce_submission (
  id uuid primary key default gen_random_uuid(),
  project_id integer not null,
  organisation_id uuid not null,
  round integer not null check (round >= 1),
  declaration_id uuid not null unique,
  submitted_at timestamptz not null,
  verdict ce_verdict,
  verdict_summary text,
  decided_at timestamptz,
  assessor_name text,
  reopened_at timestamptz,
  report_file_id uuid,
  constraint verdict_is_whole check (
    num_nulls(verdict, verdict_summary, decided_at, assessor_name) in (0, 4)
  ),
  unique (project_id, round),
  foreign key (project_id, organisation_id) references project (id, organisation_id),
  foreign key (declaration_id, project_id) references ce_declaration (id, project_id),
  foreign key (report_file_id, project_id) references file (id, project_id)
);
comment on table ce_submission is 'One round of marking and its result.';
comment on column ce_submission.reopened_at is 'When its result was taken back for correction.';

create table ce_submitted_answer (
  id uuid primary key default gen_random_uuid(),
  answer_id uuid not null,
  project_id integer not null,
  organisation_id uuid not null,
  round integer not null,
  answer jsonb not null,
  evidence jsonb not null,
  unique (answer_id, round),
  foreign key (answer_id, project_id) references ce_project_answer (id, project_id),
  foreign key (project_id, round) references ce_submission (project_id, round) on delete cascade,
  foreign key (project_id, organisation_id) references project (id, organisation_id)
);
create index on ce_submitted_answer (project_id, round);
comment on table ce_submitted_answer is 'A visible answer exactly as it was submitted.';
comment on column ce_submitted_answer.evidence is 'Its files at the time, as a list of {id, name}.';

create table ce_answer_mark (
  id uuid primary key default gen_random_uuid(),
  answer_id uuid not null,
  project_id integer not null,
  organisation_id uuid not null,
  round integer not null,
  status ce_mark_status not null,
  auditor_notes text not null default ''
    constraint notes_length check (char_length(auditor_notes) <= 2000),
  automatic_fail boolean not null default false,
  version integer not null default 0,
  editable boolean not null default true,
  released_at timestamptz,
  constraint automatic_fail_stays_failed check (not automatic_fail or status = 'fail'),
  constraint released_marks_are_final check (
    released_at is null or (not editable and status <> 'submitted')
  ),
  unique (answer_id, round),
  foreign key (answer_id, project_id) references ce_project_answer (id, project_id),
  foreign key (project_id, round) references ce_submission (project_id, round) on delete cascade,
  foreign key (project_id, organisation_id) references project (id, organisation_id)
);
create index on ce_answer_mark (project_id, round);
comment on table ce_answer_mark is 'An auditor''s mark. The customer sees it once it is released.';
comment on column ce_answer_mark.status is '"submitted" until it is marked.';

create function private.guard_mark() returns trigger
language plpgsql as $$
begin
  perform private.require_next_version(old.version, new.version);
  if new.automatic_fail and new.status <> 'fail' then
    raise exception 'The scheme makes this answer an automatic failure.' using errcode = '22000';
  end if;
  return new;
end
$$;
create trigger guard before update of status, auditor_notes, version on ce_answer_mark
  for each row execute function private.guard_mark();

-- The counts need the rules in domain/, so a job works them out: one for each transaction, since
-- it runs after the commit. A job key would do the same, but would make colleagues' saves queue.
create function private.queue_progress() returns trigger
language plpgsql as $$
declare
  queued integer[] := coalesce(nullif(current_setting('gatehouse.recounted', true), ''), '{}');
  project integer;
begin
  for project in select distinct project_id from changed where project_id <> all (queued) loop
    perform graphile_worker.add_job('refresh-progress', json_build_object('projectId', project));
    queued := queued || project;
  end loop;
  perform set_config('gatehouse.recounted', queued::text, true);
  return null;
end
$$;
create trigger queue_progress after update on ce_project_answer referencing new table as changed
  for each statement execute function private.queue_progress();
create trigger queue_progress after update on ce_answer_mark referencing new table as changed
  for each statement execute function private.queue_progress();

create trigger audit after update of round, resubmit_by on ce_self_assessment
  for each row execute function private.audit_row();
create trigger audit after update of answer on ce_project_answer
  for each row execute function private.audit_row('answered_by_name', 'answer_at');
create trigger audit after insert or delete on ce_answer_evidence
  for each row execute function private.audit_row();
create trigger audit after insert or update on ce_declaration_request
  for each row execute function private.audit_row('token_hash');
create trigger audit after insert or update on ce_declaration
  for each row execute function private.audit_row();
create trigger audit after insert or update or delete on ce_submission
  for each row execute function private.audit_row('report_file_id');
create trigger audit after update of status, auditor_notes on ce_answer_mark
  for each row execute function private.audit_row();
