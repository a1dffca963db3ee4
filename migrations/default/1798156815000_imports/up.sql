create table client_import (
  id uuid primary key default gen_random_uuid(),
  organisation_id uuid not null references organisation (id),
  file_name text not null,
  client_count integer not null check (client_count >= 0),
  contact_count integer not null check (contact_count >= 0),
  certificate_count integer not null check (certificate_count >= 0),
  is_inviting boolean not null default false,
  created_by_name text not null,
  created_at timestamptz not null default now()
);
create index on client_import (organisation_id, created_at desc);
comment on table client_import is 'A file of clients that was imported, and what it added.';
comment on column client_import.organisation_id is 'The partner whose clients they were.';
comment on column client_import.is_inviting is 'Set while a job invites its contacts.';

-- The import's own summary stands for the insert.
create trigger audit after update on client_import
  for each row execute function private.audit_row();

create table private.imported_member (
  id uuid primary key references membership (id) on delete cascade,
  client_import_id uuid not null references client_import (id)
);
create index on private.imported_member (client_import_id);

create view private.uninvited_contact as
select client_import_id, member.user_id, client.id as client_id, client.name as client_name
from private.imported_member
join client_import on client_import.id = client_import_id
join member on member.id = imported_member.id
join organisation client on client.id = member.organisation_id
-- A client that has moved is no longer this partner's to write to.
join organisation_relation on client_organisation_id = client.id
  and partner_organisation_id = client_import.organisation_id
where member.status = 'not-invited' and client.state = 'ORG_STATE_ACTIVE';

create view client_import_progress as
select
  id,
  organisation_id,
  (
    select count(distinct user_id) from private.uninvited_contact
    where client_import_id = client_import.id
  )::integer as uninvited_count
from client_import;
comment on view client_import_progress is 'How many of an import''s contacts await an invitation.';
