import type { NotNull, SelectQueryBuilder } from "kysely";
import type { Database, Row } from "#actions/common";
import type { Tables } from "../generated/tables.ts";

/** What the constraint `ours_is_a_full_record` promises. */
type Ours =
  | "project_id"
  | "reference"
  | "public_token"
  | "legal_name"
  | "requirements_version"
  | "assessor_name";

export type OwnCertificate = Omit<Row<"certificate">, Ours> & {
  [Column in Ours]: NonNullable<Row<"certificate">[Column]>;
};

/** The certificates that came from a project, leaving out those issued elsewhere. */
export function selectOwnCertificates(
  database: Database,
): SelectQueryBuilder<Tables, "certificate", OwnCertificate> {
  return database
    .selectFrom("certificate")
    .selectAll()
    .where("project_id", "is not", null)
    .$narrowType<Record<Ours, NotNull>>();
}
