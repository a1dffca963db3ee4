import { sql } from "kysely";
import type { Context, Row, Runtime, Tx } from "#actions/common";
import { vaultFolderOf } from "#actions/pen-credentials";
import { bind } from "../bind.ts";
import { OWN } from "./rules.ts";
import type { Subject } from "./subject.ts";

type Leftover = Pick<Row<"private.erasure_leftover">, "kind" | "key">;
type Outside = Pick<Runtime, "files" | "vault" | "identity">;

const BATCH = 100;

/** Each table whose rows' ids are keys in the file store, if only while an upload is read. */
const FILE_OWNERS = [
  "file",
  "project_scans",
  "pen_import",
  "cep_archive_delivery",
  "organisation_export",
];

/** A partner's export holds its deals and quotes for this client, so it cannot outlast them. */
const FILE_KEYS = `
  with withdrawn as (
    update organisation_export set state = 'expired'
    where organisation_id = any(:partners) and state in ('packing', 'ready') returning id
  )
  select id::text as key from withdrawn
  union select logo_key::text from whitelabel_setting where ${OWN} and logo_key is not null
  ${FILE_OWNERS.map((table) => `union select id::text from ${table} where ${OWN}`).join("\n")}`;

async function vaultFolders(tx: Tx, organisationId: string): Promise<string[]> {
  const projects = await tx
    .selectFrom("pen_credential")
    .select(["project_id as id", "organisation_id"])
    .distinct()
    .where("organisation_id", "=", organisationId)
    .where("store", "=", "vault")
    .where((eb) => eb("destroyed_at", "is", null).or("awaits_erasure", "=", true))
    .execute();
  return projects.map(vaultFolderOf);
}

/** Lists what lies outside Postgres, while the rows that name it are still there. */
export async function listLeftovers(
  { tx, identity }: Context,
  erasureId: string,
  subject: Subject,
): Promise<void> {
  const files = await bind<{ key: string }>(FILE_KEYS, subject).execute(tx);
  const accounts = await tx
    .selectFrom("private.user_identity")
    .select("subject")
    .where("issuer", "=", identity.issuer)
    .where(bind<boolean>("user_id = any(:people)", subject))
    .execute();
  const keysByKind: Record<Leftover["kind"], string[]> = {
    file: files.rows.map(({ key }) => key),
    "vault-folder": await vaultFolders(tx, subject.id),
    "sign-in": accounts.map((account) => account.subject),
  };
  for (const [kind, keys] of Object.entries(keysByKind)) {
    await sql`
      insert into private.erasure_leftover (erasure_id, kind, key)
      select ${erasureId}, ${kind}, unnest(${keys}::text[]) on conflict do nothing`.execute(tx);
  }
}

async function remove({ files, vault, identity }: Outside, { kind, key }: Leftover): Promise<void> {
  if (kind === "file") return files.remove(key);
  if (kind === "sign-in") return identity.deleteAccount(key);
  if (!vault) throw new Error("Credentials are held in Vault, but VAULT_URL is not set.");
  for (const name of await vault.list(key)) await vault.erase(`${key}/${name}`);
}

/** Strikes off each batch once it has gone, so that another try carries on from there. */
export async function removeLeftovers(
  outside: Outside,
  database: Pick<Tx, "selectFrom" | "deleteFrom">,
  erasureId: string,
  onProgress: (share: number) => Promise<void>,
): Promise<void> {
  const leftovers = await database
    .selectFrom("private.erasure_leftover")
    .select(["kind", "key"])
    .where("erasure_id", "=", erasureId)
    .orderBy("kind")
    .execute();
  for (let start = 0; start < leftovers.length; start += BATCH) {
    await onProgress(start / leftovers.length);
    const batch = leftovers.slice(start, start + BATCH);
    for (const leftover of batch) await remove(outside, leftover);
    const keys = batch.map(({ key }) => key);
    await database
      .deleteFrom("private.erasure_leftover")
      .where("erasure_id", "=", erasureId)
      .where("key", "in", keys)
      .execute();
  }
}
