import { withOneAuditEntry } from "#actions/audit";
import { externalColumns } from "#actions/certificates";
import { ACTOR_NAME, type CallerContext, type Context, violates } from "#actions/common";
import { insertClient } from "#actions/organisations";
import { Refusal, countOf } from "#domain/common";
import { cleanFileName } from "#domain/files";
import { type ImportCounts, type PlannedClient, describeCounts, previewOf } from "#domain/imports";
import { type ClientFile, planFile } from "./plan-file.ts";

type SavedClient = PlannedClient & { id: string };

const CHANGED = "Something has changed since the preview. Choose the file again to see what.";

/**
 * Contacts get no account at the identity provider until they choose a password, so an import is
 * one quick transaction, whatever its size and whether or not the provider is up.
 */
async function addContacts(
  { tx, now }: Context,
  importId: string,
  clients: SavedClient[],
): Promise<void> {
  const contacts = clients.flatMap((client) =>
    client.contacts.map((each) => ({ ...each, client })),
  );
  if (contacts.length === 0) return;
  const newcomers = contacts.filter(
    ({ client, contactEmail }) =>
      !client.existing?.members.some(({ email }) => email === contactEmail),
  );
  const people = new Map(newcomers.toReversed().map((each) => [each.contactEmail, each]));
  const users = [...people.values()].map((person) => ({
    email: person.contactEmail,
    name: person.contactName,
    family_name: person.contactFamilyName,
    phone: person.contactPhone,
    job_title: person.jobTitle,
    created_at: now,
  }));
  if (users.length > 0) await tx.insertInto("user").values(users).execute();
  const memberships = await tx
    .insertInto("membership")
    .values(
      contacts.map(({ client, contactEmail, contactRole }) => ({
        user_id: tx.selectFrom("user").select("id").where("email", "=", contactEmail),
        organisation_id: client.id,
        role: contactRole,
      })),
    )
    .returning("id")
    .execute();
  await tx
    .insertInto("private.imported_member")
    .values(memberships.map(({ id }) => ({ id, client_import_id: importId })))
    .execute();
}

async function addCertificates({ tx, now }: Context, clients: SavedClient[]): Promise<void> {
  const certificates = clients.flatMap(({ id, certificates: own }) =>
    own.map((each) => ({ ...externalColumns(each), organisation_id: id, created_at: now })),
  );
  if (certificates.length > 0) await tx.insertInto("certificate").values(certificates).execute();
}

async function recordImport(
  { tx, now }: Context,
  partnerId: string,
  fileName: string,
  counts: ImportCounts,
): Promise<string> {
  const { id } = await tx
    .insertInto("client_import")
    .values({
      organisation_id: partnerId,
      file_name: fileName,
      client_count: counts.client,
      contact_count: counts.contact,
      certificate_count: counts.certificate,
      created_by_name: ACTOR_NAME,
      created_at: now,
    })
    .returning("id")
    .executeTakeFirstOrThrow();
  return id;
}

/** Someone added one of the same people or certificates by hand, in the last moment. */
function lostRace(error: unknown): boolean {
  return [
    "user_email_key",
    "membership_user_id_organisation_id_role_key",
    "one_use_of_number_in_organisation",
  ].some((constraint) => violates(error, constraint));
}

export async function importClients(
  context: CallerContext,
  request: { partner: string; name: string; skip: number },
  file: ClientFile,
): Promise<{ id: string; counts: ImportCounts }> {
  const { partner, plan } = await planFile(context, request.partner, file);
  const { counts, rowsWithProblems } = previewOf(plan, file.leftOut);
  if (rowsWithProblems !== request.skip) {
    const found = countOf(rowsWithProblems, "row has", "rows have");
    throw new Refusal(`Nothing was imported. ${found} problems now, so preview the file again.`);
  }
  if (!describeCounts(counts)) throw new Refusal("The file has nothing new to import.");

  const fileName = cleanFileName(request.name);
  const summary = { file: fileName, added: describeCounts(counts), rows_skipped: rowsWithProblems };
  const entry = { organisationId: partner.id, entity: "client_import", summary };
  return withOneAuditEntry(context, entry, async () => {
    const id = await recordImport(context, partner.id, fileName, counts);
    const saved: SavedClient[] = [];
    for (const client of plan.clients) {
      const record = client.existing ?? (await insertClient(context, partner, client.details));
      saved.push({ ...client, id: record.id });
    }
    await addContacts(context, id, saved);
    await addCertificates(context, saved);
    return { id, counts };
  }).catch((error: unknown) => {
    throw lostRace(error) ? new Refusal(CHANGED) : error;
  });
}
