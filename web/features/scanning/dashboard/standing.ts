import { dayOf } from "#domain/common";
import { type Doubt, doubtsAbout } from "#domain/scanning";
import type { StandingFragment } from "./DashboardPage.generated.ts";

export type Standing = StandingFragment;
export type Summary = NonNullable<Standing["finding_summary"]>;

export function doubtsOf({
  lastEnded: [lastEnded],
  lastSuccess: [lastSuccess],
}: Standing): Doubt[] {
  return doubtsAbout({ lastEnded, lastSuccess }, dayOf(new Date()));
}

export function openCount({ critical, high, medium, low, informational }: Summary): number {
  return critical + high + medium + low + informational;
}

/** A scan that broke off can leave counts of zero, which would pass for a clean result. */
export function trustedSummary({
  finding_summary: summary,
  lastSuccess,
}: Standing): Summary | null {
  return summary && (lastSuccess.length > 0 || openCount(summary) > 0) ? summary : null;
}
