import type { DisplayStatus } from "#domain/common";

export const ORGANISATION_STATES = {
  ORG_STATE_ACTIVE: { label: "Active", colour: "green" },
  ORG_STATE_INACTIVE: { label: "Inactive", colour: "orange" },
  ORG_STATE_REMOVED: { label: "Removed", colour: "grey" },
} as const satisfies Record<string, DisplayStatus>;

export type OrganisationState = keyof typeof ORGANISATION_STATES;

export const MEMBER_STATUSES = {
  active: { label: "Active", colour: "green" },
  invited: { label: "Invited", colour: "blue" },
  "not-invited": { label: "Not invited yet", colour: "grey" },
  deactivated: { label: "Deactivated", colour: "orange" },
} as const satisfies Record<string, DisplayStatus>;

export type MemberStatus = keyof typeof MEMBER_STATUSES;

export const TIER_LABELS = { "tier-1": "Tier 1", "tier-2": "Tier 2", "tier-3": "Tier 3" } as const;

export type Tier = keyof typeof TIER_LABELS;
