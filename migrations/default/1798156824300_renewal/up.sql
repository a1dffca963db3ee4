create table ce_renewal (
  id uuid primary key default gen_random_uuid(),
  project_id integer not null unique references ce_self_assessment (project_id),
  organisation_id uuid not null,
  last_project_id integer not null constraint follows_another check (last_project_id <> project_id),
  last_issued_on date not null,
  retired jsonb not null constraint retired_is_a_list check (jsonb_typeof(retired) = 'array'),
  carried_at timestamptz,
  carried_by_name text,
  constraint carrying_is_whole check (num_nulls(carried_at, carried_by_name) in (0, 2)),
  foreign key (project_id, organisation_id) references project (id, organisation_id),
  foreign key (last_project_id, organisation_id) references project (id, organisation_id)
);
create index on ce_renewal (organisation_id);
comment on table ce_renewal is 'Ties a self-assessment to the one that last passed.';
comment on column ce_renewal.retired is 'Last year''s answers to questions that are no longer asked.';
comment on column ce_renewal.carried_at is
  'Null if the answers were typed afresh. They are then compared, but need no confirming.';

create table ce_renewal_answer (
  id uuid primary key default gen_random_uuid(),
  answer_id uuid not null unique,
  project_id integer not null references ce_renewal (project_id) on delete cascade,
  organisation_id uuid not null,
  history jsonb not null constraint history_is_an_object check (jsonb_typeof(history) = 'object'),
  foreign key (answer_id, project_id) references ce_project_answer (id, project_id),
  foreign key (project_id, organisation_id) references project (id, organisation_id)
);
create index on ce_renewal_answer (project_id);
comment on table ce_renewal_answer is
  'A question''s past. It is a copy, so reading it needs no access to last year''s project. Derived, so not audited.';
comment on column ce_renewal_answer.history is
  'Last year''s question, answer and released mark, how the question differs, and what was carried.';

create table ce_section_confirmation (
  id uuid primary key default gen_random_uuid(),
  project_id integer not null references ce_renewal (project_id),
  organisation_id uuid not null,
  position integer not null generated always as identity,
  category_slug text not null,
  revisions jsonb not null constraint revisions_by_number check (jsonb_typeof(revisions) = 'object'),
  confirmed_by_id uuid not null references "user" (id),
  confirmed_by_name text not null,
  confirmed_at timestamptz not null,
  foreign key (project_id, organisation_id) references project (id, organisation_id)
);
create index on ce_section_confirmation (project_id, position);
comment on table ce_section_confirmation is
  'Someone''s word that a section of a renewal is true today. The latest for each section counts.';
comment on column ce_section_confirmation.revisions is
  'The revision of each answer that they saw, by number. It stands until one differs or another appears.';

create trigger audit after insert or update or delete on ce_renewal
  for each row execute function private.audit_row('retired');
create trigger audit after insert or update or delete on ce_section_confirmation
  for each row execute function private.audit_row('position', 'revisions', 'confirmed_by_name');
