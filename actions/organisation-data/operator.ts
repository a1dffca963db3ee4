import { addEntry } from "#actions/audit";
import type { Row, Tx } from "#actions/common";
import { Refusal, UUID_PATTERN } from "#domain/common";

/** By its id, or by its name if no other has that name. */
export async function findOrganisation(tx: Tx, idOrName: string): Promise<Row<"organisation">> {
  const [found, ...others] = await tx
    .selectFrom("organisation")
    .selectAll()
    .where(UUID_PATTERN.test(idOrName) ? "id" : "name", "=", idOrName)
    .execute();
  if (!found) throw new Refusal(`No organisation has the id or name "${idOrName}".`, "not-found");
  if (others.length === 0) return found;
  const ids = [found, ...others].map(({ id }) => id).join(", ");
  throw new Refusal(`Several organisations are called "${idOrName}". Give one's id: ${ids}.`);
}

export function recordOperatorExport(tx: Tx, organisationId: string): Promise<void> {
  return addEntry(tx, {
    organisationId,
    operation: "export",
    entity: "organisation",
    entityId: organisationId,
    values: { summary: "Exported from the command line" },
  });
}
