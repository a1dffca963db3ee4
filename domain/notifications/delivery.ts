import type { DisplayStatus } from "#domain/common";

export type MailState = "outbox" | "queued" | "sent" | "failed";

export const TEST_MAIL_EVENT = "mail.test";

/** No mailed link works for longer, so none is kept for longer. */
export const SECRET_LINK_DAYS = 7;

/** With the waits below, about three days. */
export const MOST_ATTEMPTS = 78;
const LONGEST_WAIT_MINUTES = 60;

/** How long to wait after this many failed attempts. Undefined once it is time to give up. */
export function minutesBeforeRetry(attempts: number): number | undefined {
  if (attempts >= MOST_ATTEMPTS) return undefined;
  return Math.min(2 ** (attempts - 1), LONGEST_WAIT_MINUTES);
}

const MAIL_STATUSES: Record<MailState, DisplayStatus> = {
  outbox: { label: "Outbox only", colour: "grey" },
  queued: { label: "Sending", colour: "blue" },
  sent: { label: "Sent", colour: "green" },
  failed: { label: "Failed", colour: "red" },
};

export function mailStatus(mail: { state: MailState; attempts: number }): DisplayStatus {
  const isDelayed = mail.state === "queued" && mail.attempts > 0;
  return isDelayed ? { label: "Delayed", colour: "orange" } : MAIL_STATUSES[mail.state];
}

/** Why an admin cannot have a mail tried again now. */
export function retryProblem(mail: { state: MailState; secret: boolean }): string | undefined {
  if (mail.state === "sent") return "This mail has already been sent.";
  if (mail.state === "outbox") return "This mail was written with no mail server to send it.";
  if (mail.state === "failed" && mail.secret) {
    return "Its personal link has been erased. Send a new invitation or link instead.";
  }
  return undefined;
}
