import type { Role } from "#domain/tenancy";
import type { Flag } from "./flags.ts";

export type ChecklistStep =
  "client" | "branding" | "colleague" | "project" | "board-member" | "answer" | "submission";

/** The other roles have nothing to set up. */
const CHECKLISTS: Partial<Record<Role, ChecklistStep[]>> = {
  "partner-admin": ["branding", "colleague", "client", "project"],
  customer: ["colleague", "board-member", "answer", "submission"],
};

const NEEDS: Partial<Record<ChecklistStep, Flag>> = {
  client: "client-manager",
  colleague: "new-partner-and-client-settings",
  "board-member": "new-partner-and-client-settings",
};

/** A role's steps, without any that a flag puts out of its reach. */
export function checklistFor(role: Role, flags: readonly Flag[]): ChecklistStep[] {
  if (!flags.includes("checklist")) return [];
  return (CHECKLISTS[role] ?? []).filter((step) => !NEEDS[step] || flags.includes(NEEDS[step]));
}
