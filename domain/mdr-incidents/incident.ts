import type { DisplayStatus } from "#domain/common";
import { MDR_INCIDENTS_PATH } from "#domain/mdr-sources";
import type { Group, Role } from "#domain/tenancy";

/** Roles that triage every client's incidents. */
export const ANALYSTS: Role[] = ["auditor", "platform-admin"];
export const INCIDENT_COMMENTERS: Role[] = ["customer", "partner-admin", ...ANALYSTS];

export const MOST_COMMENTS = 300;
export const MOST_CONTACTS = 10;

export const INCIDENT_STATUSES = {
  new: { label: "New", colour: "red" },
  investigating: { label: "Investigating", colour: "blue" },
  waiting: { label: "Waiting for client", colour: "orange" },
  resolved: { label: "Resolved", colour: "green" },
} as const satisfies Record<string, DisplayStatus>;

export type IncidentStatus = keyof typeof INCIDENT_STATUSES;

export const RESOLUTIONS = {
  "true-positive": { label: "True positive", meaning: "It was malicious." },
  "false-positive": { label: "False positive", meaning: "The detection was wrong." },
  benign: { label: "Benign", meaning: "It happened, and was expected or harmless." },
  undetermined: { label: "Undetermined", meaning: "There was too little evidence to say." },
  duplicate: { label: "Merged", meaning: "It is part of another incident." },
} as const;

export type Resolution = keyof typeof RESOLUTIONS;

/** What a person or a source can conclude. Only a merge makes a duplicate. */
export const VERDICTS = ["true-positive", "false-positive", "benign", "undetermined"] as const;

export type Verdict = (typeof VERDICTS)[number];

const QUEUE_PATH = "/mdr";

export function incidentName({ number }: { number: number }): string {
  return `INC-${number}`;
}

/** The number in "INC-42", "#42" or "42". */
export function incidentNumberIn(text: string): number | undefined {
  const digits = /^(?:inc[- ]?|#)?(\d{1,9})$/i.exec(text.trim())?.[1];
  return digits ? Number(digits) : undefined;
}

export function incidentsPath(group: Group, organisationId: string, below = ""): string {
  if (group === "platform") return below ? `${QUEUE_PATH}/incidents${below}` : QUEUE_PATH;
  return `${MDR_INCIDENTS_PATH}${below}${group === "partner" ? `?org=${organisationId}` : ""}`;
}

export function incidentPath(
  group: Group,
  incident: { id: string; organisation_id: string },
): string {
  return incidentsPath(group, incident.organisation_id, `/${incident.id}`);
}

const OPEN: IncidentStatus[] = ["new", "investigating", "waiting"];

/** The statuses from which an analyst can make each move. */
const MOVES = {
  claim: OPEN,
  assign: OPEN,
  rate: OPEN,
  merge: OPEN,
  resolve: OPEN,
  investigate: ["new", "waiting"],
  ask: ["new", "investigating"],
  reopen: ["resolved"],
} satisfies Record<string, IncidentStatus[]>;

export type IncidentMove = keyof typeof MOVES;

interface Standing {
  number: number;
  status: IncidentStatus;
  merged_into_id: string | null;
}

const STANDINGS: Record<IncidentStatus, string> = {
  new: "is already open",
  investigating: "is already being investigated",
  waiting: "is already waiting for the client",
  resolved: "has been resolved. Reopen it first",
};

export function whyMerged(incident: Standing): string | undefined {
  if (!incident.merged_into_id) return undefined;
  return `${incidentName(incident)} has been merged into another incident. Carry on there.`;
}

export function whyNotMove(incident: Standing, move: IncidentMove): string | undefined {
  const from: IncidentStatus[] = MOVES[move];
  if (from.includes(incident.status)) return whyMerged(incident);
  return whyMerged(incident) ?? `${incidentName(incident)} ${STANDINGS[incident.status]}.`;
}
