import type { ProgressFragment } from "./steps.generated.ts";

export type StepKey = Exclude<keyof ProgressFragment, "id" | "__typename">;

/** In the order in which a new firm takes them. */
export const STEPS: { key: StepKey; title: string; why: string }[] = [
  {
    key: "has_legal_details",
    title: "Legal details",
    why: "The firm's registered name, number and address.",
  },
  {
    key: "has_vat_details",
    title: "VAT",
    why: "Whether the firm charges it, and under which number.",
  },
  { key: "has_bank_details", title: "Bank details", why: "The account that customers pay into." },
  {
    key: "has_test_mail",
    title: "Test mail",
    why: "Invitations and reminders depend on mail arriving.",
  },
  {
    key: "has_staff",
    title: "Staff",
    why: "Add at least one auditor, to mark assessments. You can give yourself the role.",
  },
  {
    key: "has_direct_partner",
    title: "Direct partner",
    why: "Every client belongs to a partner. This one holds those that you serve yourself.",
  },
  { key: "has_client", title: "First client", why: "Add a client, and invite its first user." },
  { key: "has_project", title: "First project", why: "Open the client and choose New project." },
];

export function stepsDone(progress: ProgressFragment): number {
  return STEPS.filter(({ key }) => progress[key]).length;
}
