create table certificate (
  id uuid primary key default gen_random_uuid(),
  project_id integer not null,
  organisation_id uuid not null,
  reference text not null unique,
  public_token text not null unique,
  level text not null,
  legal_name text not null,
  other_entities text[] not null,
  scope text not null,
  requirements_version text not null,
  assessor_name text not null,
  issued_on date not null,
  expires_on date not null,
  official_number text,
  revoked_at timestamptz,
  file_id uuid,
  created_at timestamptz not null default now(),
  constraint expires_after_issue check (expires_on > issued_on),
  foreign key (project_id, organisation_id) references project (id, organisation_id),
  foreign key (file_id, project_id) references file (id, project_id)
);
create index on certificate (project_id);
create index on certificate (organisation_id);
create unique index one_standing_certificate on certificate (project_id) where revoked_at is null;
create unique index one_use_of_official_number on certificate (lower(official_number))
  where revoked_at is null;
comment on table certificate is
  'The firm''s record of a pass. IASME issues the official certificate, whose dates then take over.';
comment on column certificate.public_token is 'The unguessable part of the public page''s address.';
comment on column certificate.file_id is 'The PDF. Null while a job draws it.';

create trigger audit after insert or update or delete on certificate
  for each row execute function private.audit_row('public_token', 'file_id');
