import { sql } from "kysely";
import { type Audience, notify } from "#actions/notifications";
import { formatDate } from "#domain/common";
import { EXPIRY_EVENT } from "#domain/notifications";
import { organisationPath } from "#domain/organisations";
import { type ProjectAddress, SELF_ASSESSMENT_PATH, projectPath } from "#domain/projects";
import { howSoon, warningWindow } from "#domain/reminders";
import { type Role, groupOf } from "#domain/tenancy";
import type { Occasion, Reminder } from "./reminder.ts";

interface ExpiringCertificate extends Occasion {
  holder: string;
  /** Null when the holder is itself a partner. */
  partnerId: string | null;
  /** Null for a certificate issued elsewhere. */
  project: ProjectAddress | null;
}

function audiencesOf({ organisationId, partnerId, project }: ExpiringCertificate): Audience[] {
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

/**
 * A renewal takes the old certificate's place in the view, and so silences it. The occasion is the
 * level and the date, since our record of a certificate can replace one that was entered by hand.
 */
export const expiringCertificates: Reminder<ExpiringCertificate> = {
  name: "expiring-certificates",
  event: EXPIRY_EVENT,
  due(today) {
    const { first, last } = warningWindow(today);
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
      where expires_on between ${first} and ${last}`;
  },
  send(context, certificate) {
    const { organisationId, holder, subject: level, day } = certificate;
    return notify(context, {
      event: EXPIRY_EVENT,
      organisationId,
      to: audiencesOf(certificate),
      subject: `${holder}: the ${level} certificate expires ${howSoon(day, context.today)}`,
      body: `It expires on ${formatDate(day)}. Renew before then to stay certified.`,
      linkLabel: "See the certificate",
    });
  },
};
