create type qualys_scope_kind as enum ('tag', 'asset-group');

create table qualys_connection (
  id uuid primary key default gen_random_uuid(),
  name text not null constraint name_length check (private.has_length(name, 2, 200)),
  url text not null check (url ~ '^https?://[^/]+$'),
  username text not null,
  hosts_version text not null,
  detections_version text not null,
  knowledge_version text not null,
  agents_version text not null,
  customer_id uuid,
  agent_server_url text,
  created_at timestamptz not null default now()
);
comment on table qualys_connection is
  'A Qualys subscription, which can serve many tenants. Its password is a stored secret.';
comment on column qualys_connection.customer_id is 'What an agent is installed with, like the next.';

create trigger audit after insert or update or delete on qualys_connection
  for each row execute function private.audit_row();
create trigger destroy_secret after delete on qualys_connection
  for each row execute function private.destroy_secret();

create table qualys_link (
  id uuid primary key default gen_random_uuid(),
  project_id integer not null unique,
  organisation_id uuid not null,
  connection_id uuid not null references qualys_connection (id),
  scope_kind qualys_scope_kind not null,
  -- Qualys reads a comma as a list, which would let in another tenant's hosts.
  scope text not null constraint scope_is_single check (scope ~ '^[^,]{1,200}$'),
  has_agent_key boolean not null default false,
  latest_scan_id uuid references project_scans (id),
  synced_at timestamptz,
  foreign key (project_id, organisation_id) references project (id, organisation_id)
);
create unique index scope_has_one_project on qualys_link (connection_id, scope_kind, lower(scope));
comment on table qualys_link is
  'Gives a project the hosts of one tag or asset group. Its agents'' key is a stored secret.';
comment on column qualys_link.scope is 'A tag''s name, or an asset group''s id.';
comment on column qualys_link.synced_at is 'When a sync last ran to its end.';

create trigger audit after insert or update or delete on qualys_link
  for each row execute function private.audit_row('latest_scan_id', 'synced_at');
create trigger destroy_secret after delete on qualys_link
  for each row execute function private.destroy_secret();
