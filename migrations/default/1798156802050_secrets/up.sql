create table private.secret (
  id uuid primary key default gen_random_uuid(),
  organisation_id uuid not null references organisation (id),
  owner_table text not null,
  owner_id uuid not null,
  key_id text not null,
  sealed text not null,
  stored_at timestamptz not null,
  unique (owner_table, owner_id)
);
comment on table private.secret is 'The one secret that a row of another table holds, encrypted.';
comment on column private.secret.key_id is 'Tells a changed key from a damaged secret.';
comment on column private.secret.sealed is 'The AES-256-GCM nonce, tag and ciphertext, in base64.';

create function private.destroy_secret() returns trigger
language plpgsql as $$
begin
  delete from private.secret where owner_table = tg_table_name and owner_id = old.id;
  return null;
end
$$;
comment on function private.destroy_secret is
  'Runs after a delete on each table that holds secrets, so that none outlives its row.';

create trigger audit after insert or update or delete on private.secret
  for each row execute function private.audit_row('key_id', 'sealed');
