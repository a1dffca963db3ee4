create table ce_answer_flag (
  id uuid primary key default gen_random_uuid(),
  answer_id uuid not null,
  project_id integer not null,
  organisation_id uuid not null,
  rule_id text not null,
  requirement text not null,
  reason text not null,
  remedy text not null,
  citations jsonb not null constraint citations_are_a_list check (jsonb_typeof(citations) = 'array'),
  suggested_mark ce_mark_status not null
    constraint suggests_an_objection check (suggested_mark not in ('submitted', 'passed')),
  would_fail boolean not null,
  raised_at timestamptz not null,
  unique (answer_id, rule_id),
  foreign key (answer_id, project_id) references ce_project_answer (id, project_id)
    on delete cascade,
  foreign key (project_id, organisation_id) references project (id, organisation_id)
);
create index on ce_answer_flag (project_id);
create index on ce_answer_flag (organisation_id);
comment on table ce_answer_flag is
  'One rule''s present objection to one answer. Jobs keep it, and it never marks anything.';
comment on column ce_answer_flag.citations is
  'The evidence with its examples, for readers who may not open the project that it came from.';
comment on column ce_answer_flag.suggested_mark is 'For auditors only.';
comment on column ce_answer_flag.would_fail is 'The scheme has no tolerance for this.';
comment on column ce_answer_flag.raised_at is 'When it began. A change of wording keeps this.';

alter table ce_self_assessment add column flagged_state text;
comment on column ce_self_assessment.flagged_state is
  'The stage and revision of the answers last checked, so that saving a mark checks nothing.';

-- Its words change with each scan and each day, so the trail keeps only its coming and going.
create trigger audit after insert or delete on ce_answer_flag
  for each row execute function private.audit_row('citations', 'remedy', 'requirement');
