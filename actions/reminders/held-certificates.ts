import { type RawBuilder, sql } from "kysely";
import type { Audience } from "#actions/notifications";
import { organisationPath } from "#domain/organisations";
import { type ProjectAddress, SELF_ASSESSMENT_PATH, projectPath } from "#domain/projects";
import { type Role, groupOf } from "#domain/tenancy";
import type { Occasion } from "./reminder.ts";

export interface HeldCertificate extends Occasion {
  holder: string;
  /** Null when the holder is itself a partner. */
  partnerId: string | null;
  /** Null for a certificate issued elsewhere. */
  project: ProjectAddress | null;
}

export function audiencesOf({ organisationId, partnerId, project }: HeldCertificate): Audience[] {
  const pathFor = (role: Role): string => {
    if (project) return projectPath(groupOf(role), project);
    return role === "partner-admin" ? organisationPath(organisationId) : SELF_ASSESSMENT_PATH;
  };
  const people = (role: Role, within: string): Audience => ({
    role,
    organisationId: within,
    path: pathFor(role),
  });
  return [
    people("customer", organisationId),
    people("board-member", organisationId),
    people("partner-admin", partnerId ?? organisationId),
  ];
}

/** `condition` can name `certificate` and its `holder`. */
export function currentCertificates(condition: RawBuilder<unknown>): RawBuilder<HeldCertificate> {
  return sql`
    select
      certificate.organisation_id as "organisationId", level as subject, expires_on as day,
      holder.name as holder, partner_organisation_id as "partnerId",
      (
        select to_jsonb(address) from (
          select id, project_type_id, organisation_id from project
          where id = certificate.project_id
        ) address
      ) as project
    from current_certificate certificate
    join organisation holder on holder.id = certificate.organisation_id
    left join organisation_relation on client_organisation_id = holder.id
    where ${condition}`;
}
