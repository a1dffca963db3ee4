create table certificate (
  id uuid primary key default gen_random_uuid(),
  project_id integer,
  organisation_id uuid not null references organisation (id),
  level text not null
    constraint known_level check (level in ('Cyber Essentials', 'Cyber Essentials Plus')),
  scope text not null,
  issued_on date not null,
  expires_on date not null,
  official_number text,
  reference text unique,
  public_token text unique,
  legal_name text,
  other_entities text[] not null default '{}',
  requirements_version text,
  assessor_name text,
  revoked_at timestamptz,
  file_id uuid,
  created_at timestamptz not null default now(),
  constraint expires_after_issue check (expires_on > issued_on),
  constraint ours_is_a_full_record check (
    project_id is null
    or num_nulls(reference, public_token, legal_name, requirements_version, assessor_name) = 0
  ),
  constraint external_has_a_number check (project_id is not null or official_number is not null),
  -- The firm did not assess it, so it must never seem to vouch for it with a page or a PDF.
  constraint external_has_nothing_of_ours check (
    project_id is not null
    or num_nonnulls(reference, public_token, requirements_version, assessor_name, file_id) = 0
  ),
  foreign key (project_id, organisation_id) references project (id, organisation_id),
  foreign key (file_id, project_id) references file (id, project_id)
);
create index on certificate (project_id);
create index on certificate (organisation_id);
create unique index one_standing_certificate on certificate (project_id) where revoked_at is null;
-- Only ours are unique across tenants. Otherwise a partner could test for another's numbers, or
-- take a number before the auditor records it.
create unique index one_use_of_official_number on certificate (lower(official_number))
  where revoked_at is null and project_id is not null;
create unique index one_use_of_number_in_organisation
  on certificate (organisation_id, lower(official_number)) where revoked_at is null;
comment on table certificate is
  'The firm''s record of a pass, or a certificate issued elsewhere. Official dates take over ours.';
comment on column certificate.project_id is 'Null for a certificate issued elsewhere.';
comment on column certificate.public_token is 'The unguessable part of the public page''s address.';
comment on column certificate.file_id is 'The PDF of one of ours. Null while a job draws it.';

create trigger audit after insert or update or delete on certificate
  for each row execute function private.audit_row('public_token', 'file_id');

create view current_certificate as
select distinct on (organisation_id, level)
  id, organisation_id, project_id, level, official_number, issued_on, expires_on
from certificate
where revoked_at is null
order by organisation_id, level, expires_on desc, issued_on desc, created_at desc, id;
comment on view current_certificate is
  'Each organisation''s unrevoked certificate of each level that runs latest. It may have expired.';
