import { sql } from "kysely";
import type { Context } from "#actions/common";
import type { CertificateFact, CertificationFacts } from "#domain/board-report";
import { type Scope, coverOf, londonDay } from "./scope.ts";

export async function loadCertification(
  { tx }: Context,
  scope: Scope,
): Promise<CertificationFacts> {
  const { organisationId, period, end } = scope;
  const { rows } = await sql<CertificateFact>`
    select
      level, official_number as "officialNumber", issued_on as "issuedOn", expires_on as "expiresOn",
      case when revoked_at < ${end} then ${londonDay("revoked_at")} end as "revokedOn"
    from certificate
    where organisation_id = ${organisationId} and issued_on <= ${period.lastDay}
    order by expires_on desc, issued_on desc, id`.execute(tx);
  return { cover: coverOf(scope, "cyber-essentials"), certificates: rows };
}
