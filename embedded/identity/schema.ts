import type pg from "pg";

// One string is one transaction, so the lock lasts until the last statement.
const INSTALL = `
  select pg_advisory_xact_lock(hashtext('identity install'));
  create schema if not exists identity;

  create table if not exists identity.installation (
    only_row boolean primary key default true check (only_row),
    issuer text not null,
    signing_key jsonb not null,
    cookie_key text not null
  );

  create table if not exists identity.account (
    subject uuid primary key default gen_random_uuid(),
    email text not null unique,
    password_hash text not null,
    given_name text not null,
    family_name text not null,
    created_at timestamptz not null default now()
  );
  alter table identity.account
    alter password_hash drop not null,
    add if not exists user_id text,
    add if not exists is_enabled boolean not null default true,
    add if not exists code_secret text,
    add if not exists last_code_step bigint;

  create table if not exists identity.artifact (
    model text not null,
    id text not null,
    uid text,
    grant_id text,
    payload json not null,
    consumed_at timestamptz,
    expires_at timestamptz,
    primary key (model, id)
  );
  create index if not exists artifact_uid on identity.artifact (uid);
  create index if not exists artifact_grant_id on identity.artifact (grant_id);
  create index if not exists artifact_expires_at on identity.artifact (expires_at);

  create table if not exists identity.failure_count (
    key text primary key,
    failures integer not null,
    expires_at timestamptz not null
  )`;

export async function installSchema(pool: pg.Pool): Promise<void> {
  await pool.query(INSTALL);
}

export async function sweepExpired(pool: pg.Pool): Promise<void> {
  await pool.query(`
    delete from identity.artifact where expires_at < now();
    delete from identity.failure_count where expires_at < now()`);
}
