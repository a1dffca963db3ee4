import { sql } from "kysely";
import { notify } from "#actions/notifications";
import { formatDate } from "#domain/common";
import { EXPIRY_EVENT } from "#domain/notifications";
import { howSoon, warningWindow } from "#domain/reminders";
import { type HeldCertificate, audiencesOf, currentCertificates } from "./held-certificates.ts";
import type { Reminder } from "./reminder.ts";

/**
 * A renewal takes the old certificate's place in the view, and so silences it. The occasion is the
 * level and the date, since our record of a certificate can replace one that was entered by hand.
 */
export const expiringCertificates: Reminder<HeldCertificate> = {
  name: "expiring-certificates",
  event: EXPIRY_EVENT,
  due(today) {
    const { first, last } = warningWindow(today);
    return currentCertificates(sql`expires_on between ${first} and ${last}`);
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
