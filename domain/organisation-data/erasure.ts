import { type DisplayStatus, countOf } from "#domain/common";

export const ERASURE_STATES = {
  queued: { label: "Waiting", colour: "grey" },
  running: { label: "Erasing", colour: "blue" },
  failed: { label: "Interrupted", colour: "red" },
  done: { label: "Erased", colour: "green" },
} as const satisfies Record<string, DisplayStatus>;

export interface TableCount {
  table: string;
  rows: number;
}

export interface ErasureOutcome {
  version: 1;
  rows: number;
  files: number;
  people: number;
  auditEntries: number;
  /** Where its partners', its former clients' or the firm's own records still name it. */
  mentions: TableCount[];
}

export const WHAT_IS_KEPT = [
  "Its name on issued invoices, which tax law makes a firm keep.",
  "What its partner still owes for it.",
  "Who did what and when in the audit trail, without the values.",
  "The order to erase it, with your name and reason.",
  "Anything in backups, in mail already sent, and at HubSpot, Stripe or Qualys.",
];

/** It ends with a part of the id, to tell one from another beside their invoices. */
export function erasedName(organisationId: string): string {
  return `Erased organisation ${organisationId.slice(0, 8)}`;
}

export interface ErasureStanding {
  name: string;
  isFirm: boolean;
  isActive: boolean;
  clients: number;
  /** Payments that Stripe could still collect. */
  cardPayments: number;
  /** Uninvoiced charges that it owes for the subscriptions of former clients. */
  chargesForOthers: number;
}

/** Why it cannot be erased yet, if it cannot. */
export function erasureObstacle(standing: ErasureStanding): string | undefined {
  const { name, clients, cardPayments, chargesForOthers } = standing;
  if (standing.isFirm) return "The firm and its direct partner cannot be erased.";
  if (clients > 0) return `${name} still has ${countOf(clients, "client")}. Move or erase them.`;
  if (standing.isActive) return `${name} is active. Deactivate it first.`;
  if (cardPayments > 0) {
    return `Stripe can still collect ${countOf(cardPayments, "card payment")} from ${name}. Cancel that first.`;
  }
  if (chargesForOthers > 0) {
    return `${name} is yet to be invoiced ${countOf(chargesForOthers, "charge")} for former clients. Wait for that invoice.`;
  }
  return undefined;
}

export function describeOutcome({ rows, files, people, auditEntries }: ErasureOutcome): string {
  return (
    `${countOf(rows, "row")}, ${countOf(files, "file")} and ${countOf(people, "person", "people")} ` +
    `were erased, with the values of ${countOf(auditEntries, "audit entry", "audit entries")}.`
  );
}
