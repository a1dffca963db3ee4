import { sql } from "kysely";
import { jsonArrayFrom } from "kysely/helpers/postgres";
import type { CallerContext, Context } from "#actions/common";
import { readTable } from "#actions/files";
import { lockActivePartner, requireMayManage } from "#actions/organisations";
import type { Organisation } from "#actions/tenancy";
import type { Day } from "#domain/common";
import {
  type ClientRow,
  type Existing,
  IMPORT_HEADINGS,
  IMPORT_LIMITS,
  type ImportPlan,
  planImport,
  readClientRows,
} from "#domain/imports";

export interface ClientFile {
  rows: ClientRow[];
  leftOut: string[];
}

/** Needs no database, so call it before a transaction begins. */
export async function readClientFile(bytes: Buffer, today: Day): Promise<ClientFile> {
  const { rows, leftOut } = await readTable(bytes, {
    headings: IMPORT_HEADINGS,
    keyColumn: "organization",
    limits: IMPORT_LIMITS,
  });
  return { rows: readClientRows(rows, today), leftOut };
}

async function loadExisting(
  { tx }: Context,
  partnerId: string,
  emails: string[],
): Promise<Existing> {
  const clients = await tx
    .selectFrom("organisation")
    .innerJoin("organisation_relation", "client_organisation_id", "organisation.id")
    .select((client) => [
      "organisation.id",
      "name",
      sql<boolean>`state = 'ORG_STATE_ACTIVE'`.as("isActive"),
      jsonArrayFrom(
        client
          .selectFrom("membership")
          .innerJoin("user", "user.id", "membership.user_id")
          .select(["email", "role"])
          .whereRef("membership.organisation_id", "=", "organisation.id"),
      ).as("members"),
      // Revoked ones too, or an old list would bring a revoked certificate back to life.
      sql<string[]>`array(
        select official_number from certificate
        where organisation_id = organisation.id and official_number is not null
      )`.as("certificateNumbers"),
    ])
    .where("partner_organisation_id", "=", partnerId)
    .where("state", "!=", "ORG_STATE_REMOVED")
    .execute();
  const users = await tx
    .selectFrom("user")
    .select("email")
    .where(sql<boolean>`email = any(${emails})`)
    .execute();
  return { clients, usedEmails: users.map(({ email }) => email) };
}

/** Locks the partner, as adding a client by hand does, so that two imports cannot both add one. */
export async function planFile(
  context: CallerContext,
  partnerId: string,
  { rows }: ClientFile,
): Promise<{ partner: Organisation; plan: ImportPlan }> {
  await requireMayManage(context);
  const partner = await lockActivePartner(context, partnerId);
  const emails = rows.flatMap(({ contact }) => contact?.contactEmail ?? []);
  return { partner, plan: planImport(rows, await loadExisting(context, partner.id, emails)) };
}
