create type content_state as enum ('LIVE', 'PREVIEW');
create type requirement as enum ('Yes', 'No', 'Optional');

create table question_set (
  id uuid primary key default gen_random_uuid(),
  project_type_id text not null references project_type (id),
  version text not null,
  name text not null,
  state content_state not null,
  requirements_version text not null,
  effective_from date not null,
  rules jsonb not null,
  declaration text[] not null,
  unique (project_type_id, version)
);
comment on table question_set is 'One version of a questionnaire, with the rules that mark it.';

create table question_category (
  id uuid primary key default gen_random_uuid(),
  question_set_id uuid not null references question_set (id),
  slug text not null,
  name text not null,
  description text not null,
  position integer not null,
  unique (question_set_id, slug)
);

create table question (
  id uuid primary key default gen_random_uuid(),
  question_set_id uuid not null references question_set (id),
  category_slug text not null,
  number text not null,
  topic_key text not null,
  question text not null,
  guidance text not null,
  example_answer text not null,
  marking_guidance text not null,
  answer_type jsonb not null,
  shown_when jsonb,
  optional boolean not null,
  evidence requirement not null,
  automatic_fail_on text[] not null,
  unique (question_set_id, number),
  unique (question_set_id, topic_key),
  foreign key (question_set_id, category_slug) references question_category (question_set_id, slug)
);
comment on column question.topic_key is 'Names the subject across versions, in which numbers move.';

create function private.is_answer(answer jsonb) returns boolean
language sql immutable as $$
  select case
    when jsonb_typeof(answer) <> 'object' then false
    when answer - array['text', 'details', 'choices', 'rows', 'none'] <> '{}' then false
    when jsonb_typeof(coalesce(answer -> 'text', '""')) <> 'string' then false
    when jsonb_typeof(coalesce(answer -> 'details', '""')) <> 'string' then false
    when jsonb_typeof(coalesce(answer -> 'none', 'true')) <> 'boolean' then false
    when jsonb_typeof(coalesce(answer -> 'choices', '[]')) <> 'array' then false
    when jsonb_typeof(coalesce(answer -> 'rows', '[]')) <> 'array' then false
    when exists (
      select from jsonb_array_elements(answer -> 'choices') choice
      where jsonb_typeof(choice) <> 'string'
    ) then false
    when exists (
      select from jsonb_array_elements(answer -> 'rows') entry
      where jsonb_typeof(entry) <> 'object'
    ) then false
    else not exists (
      select from jsonb_array_elements(answer -> 'rows') entry, jsonb_each(entry) cell
      where jsonb_typeof(cell.value) <> 'string'
    )
  end
$$;
comment on function private.is_answer is
  'The shape of every stored answer. Drafts pass: completeness is checked at submission.';
