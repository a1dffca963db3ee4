import { type Day, dayOf, formatDate, plusDays } from "#domain/common";

export const QUOTE_DAYS = { usual: 30, most: 180, reminder: 3 } as const;

export function expiryProblem(expiresOn: Day, today: Day): string | undefined {
  if (expiresOn < today) return "The expiry date has passed";
  const latest = plusDays(today, QUOTE_DAYS.most);
  return expiresOn > latest
    ? `A quote can stay open for ${QUOTE_DAYS.most} days at most`
    : undefined;
}

interface Timed {
  expires_on: Day;
  sent_at: Date | string | null;
  reminded_at: Date | string | null;
}

/** It can still be accepted on its last day. */
export function hasLapsed({ expires_on }: Pick<Timed, "expires_on">, today: Day): boolean {
  return today > expires_on;
}

/** A quote that was sent with only a few days to run has said so already. */
export function isReminderDue(quote: Timed, today: Day): boolean {
  if (!quote.sent_at || quote.reminded_at || hasLapsed(quote, today)) return false;
  const from = plusDays(quote.expires_on, -QUOTE_DAYS.reminder);
  return today >= from && dayOf(quote.sent_at) < from;
}

/** When a quote's services begin, as its client is told. */
export function describeStart(startsOn: Day | null): string {
  return startsOn ? `${formatDate(startsOn)}, or on acceptance if later` : "On acceptance";
}
