import type { DisplayStatus } from "#domain/common";

/** A mark stays "submitted" until the auditor decides. */
export type MarkStatus =
  "submitted" | "passed" | "further_information_required" | "non-compliant" | "fail";

export type Verdict = "pass" | "further-information" | "fail";

export type QuestionStatus = MarkStatus | "not-started";

export const STATUSES = {
  notStarted: { label: "Not Started", colour: "grey" },
  inProgress: { label: "In Progress", colour: "blue" },
  passed: { label: "Passed", colour: "blue" },
  furtherInformation: { label: "Further Information Required", colour: "orange" },
  completed: { label: "Completed", colour: "green" },
  marking: { label: "Marking", colour: "green" },
  certified: { label: "Certified", colour: "green" },
  failed: { label: "Failed", colour: "red" },
} as const satisfies Record<string, DisplayStatus>;

export const QUESTION_STATUSES: Record<QuestionStatus, DisplayStatus> = {
  "not-started": STATUSES.notStarted,
  submitted: { label: "Submitted", colour: "green" },
  passed: STATUSES.passed,
  further_information_required: STATUSES.furtherInformation,
  "non-compliant": { label: "Non-compliant", colour: "orange" },
  fail: { label: "Fail", colour: "red" },
};

export const VERDICTS: Record<Verdict, DisplayStatus> = {
  pass: STATUSES.passed,
  "further-information": STATUSES.furtherInformation,
  fail: STATUSES.failed,
};

/** The status of several questions together. The order of these tests is the rule. */
export function combinedStatus(statuses: readonly QuestionStatus[]): DisplayStatus {
  const present = new Set(statuses.map((each) => (each === "non-compliant" ? "passed" : each)));
  if (present.has("fail")) return STATUSES.failed;
  if (present.has("further_information_required")) return STATUSES.furtherInformation;
  if (present.has("submitted")) {
    return present.has("not-started") ? STATUSES.inProgress : STATUSES.completed;
  }
  return present.has("passed") && present.size === 1 ? STATUSES.passed : STATUSES.notStarted;
}

/** The same combination over statuses already shown, as a dashboard makes it. */
export function dashboardStatus(statuses: readonly DisplayStatus[]): DisplayStatus {
  const has = (status: DisplayStatus): boolean =>
    statuses.some(({ label }) => label === status.label);
  if (has(STATUSES.failed)) return STATUSES.failed;
  if (has(STATUSES.furtherInformation)) return STATUSES.furtherInformation;
  if (has(STATUSES.completed) || has(STATUSES.inProgress)) return STATUSES.inProgress;
  return has(STATUSES.passed) && !has(STATUSES.notStarted) ? STATUSES.passed : STATUSES.notStarted;
}

const STAGE_STATUSES: Record<string, DisplayStatus> = {
  marking: STATUSES.marking,
  certification: STATUSES.certified,
  failed: STATUSES.failed,
  expired: { label: "Expired", colour: "grey" },
  revoked: { label: "Revoked", colour: "red" },
};

/** The status of a whole self-assessment. */
export function assessmentStatus(
  stage: string,
  assessment: { round: number; questions_answered: number },
): DisplayStatus {
  const status = STAGE_STATUSES[stage];
  if (status) return status;
  if (assessment.round > 0) return STATUSES.furtherInformation;
  return assessment.questions_answered > 0 ? STATUSES.inProgress : STATUSES.notStarted;
}
