import { type Day, dayField, formatDate, lineField } from "#domain/common";
import { projectInput } from "#domain/projects";
import { overlongProblem } from "./external.ts";

export const officialCertificateInput = projectInput.shape({
  officialNumber: lineField(100),
  issuedOn: dayField(),
  expiresOn: dayField(),
});

/** Why the dates copied from an official certificate cannot be right. */
export function officialDatesProblem(
  { issuedOn, expiresOn }: { issuedOn: Day; expiresOn: Day },
  context: { today: Day; projectStartedOn: Day; certificateMonths: number },
): string | undefined {
  if (issuedOn > context.today) return "The issue date cannot be in the future.";
  if (issuedOn < context.projectStartedOn) {
    const started = formatDate(context.projectStartedOn);
    return `The issue date cannot be before the assessment began, on ${started}.`;
  }
  if (expiresOn <= issuedOn) return "The expiry date must be after the issue date.";
  // A mistyped date would otherwise expire the project, after which it cannot be corrected.
  if (expiresOn <= context.today) return "The expiry date must be after today.";
  return overlongProblem({ issuedOn, expiresOn }, context.certificateMonths);
}
