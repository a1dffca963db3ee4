create type file_kind as enum (
  'evidence', 'certificate', 'marking-report', 'audit-report', 'security-report', 'report',
  'pen-evidence', 'pen-report', 'board-report'
);

create table file (
  id uuid primary key default gen_random_uuid(),
  project_id integer,
  organisation_id uuid not null references organisation (id),
  kind file_kind not null,
  name text not null constraint name_length check (char_length(name) between 1 and 255),
  content_type text not null,
  size integer not null check (size > 0),
  sha256 text not null,
  is_withheld boolean not null default false,
  created_by_id uuid references "user" (id),
  created_at timestamptz not null default now(),
  constraint only_reports_stand_alone
    check (project_id is not null or kind in ('report', 'board-report')),
  unique (id, project_id),
  foreign key (project_id, organisation_id) references project (id, organisation_id)
);
create index on file (project_id);
comment on table file is 'A stored file. Its bytes are served at /api/files/{id}.';
comment on column file.is_withheld is 'Only the firm can read it, as with a draft''s evidence.';

create trigger audit after insert or update of is_withheld or delete on file
  for each row execute function private.audit_row();
