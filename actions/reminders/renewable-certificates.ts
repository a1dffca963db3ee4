import { sql } from "kysely";
import { notify } from "#actions/notifications";
import { BASIC_LEVEL, RENEWAL_WINDOW_DAYS } from "#domain/certificates";
import { formatDate, joined, plusDays } from "#domain/common";
import { RENEWAL_OPEN_EVENT } from "#domain/notifications";
import { SELF_ASSESSMENT } from "#domain/projects";
import { warningWindow } from "#domain/reminders";
import { type HeldCertificate, audiencesOf, currentCertificates } from "./held-certificates.ts";
import type { Reminder } from "./reminder.ts";

/** It stops where the expiry warning begins, so that nobody gets both on one morning. */
export const renewableCertificates: Reminder<HeldCertificate> = {
  name: "renewable-certificates",
  event: RENEWAL_OPEN_EVENT,
  due: (today) =>
    currentCertificates(sql`
      level = ${BASIC_LEVEL}
      and expires_on > ${warningWindow(today).last}
      and expires_on <= ${plusDays(today, RENEWAL_WINDOW_DAYS)}
      and not exists (
        select from project
        where organisation_id = holder.id and project_type_id = ${SELF_ASSESSMENT}
          and stage_id in ('in-progress', 'marking')
      )`),
  send(context, certificate) {
    const { organisationId, holder, day, project } = certificate;
    return notify(context, {
      event: RENEWAL_OPEN_EVENT,
      organisationId,
      to: audiencesOf(certificate),
      subject: `${holder}: Cyber Essentials can now be renewed`,
      body: joined(
        " ",
        `The certificate expires on ${formatDate(day)}.`,
        project && "The new assessment can start from last year's answers.",
        "A new certificate runs from the day of its issue.",
      ),
      linkLabel: "Renew",
    });
  },
};
