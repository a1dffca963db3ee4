import type { Day } from "#domain/common";

export const COMBINED_PLAN = "cyber-essentials-and-cyber-essentials-plus";

/** How long a subscription lasts when an admin starts a project that nothing covers. */
export const GRANTED_MONTHS = 12;

export interface SubscriptionPeriod {
  sub_start_date: Day;
  sub_end_date: Day | null;
}

export function isActive(subscription: SubscriptionPeriod, today: Day): boolean {
  const { sub_start_date: start, sub_end_date: end } = subscription;
  return start <= today && (end === null || end >= today);
}

/** The product handles whose subscription entitles its holder to a type of project. */
export function handlesCovering(projectTypeId: string): string[] {
  const isInCombinedPlan = ["cyber-essentials", "cyber-essentials-plus"].includes(projectTypeId);
  return isInCombinedPlan ? [projectTypeId, COMBINED_PLAN] : [projectTypeId];
}
