import { CONTROLS } from "#domain/question-sets";

/** The scheme's five controls, in its order, with the column of `readiness_day` that holds each. */
const COLUMNS = {
  firewalls: "firewalls",
  "secure-configuration": "secure_configuration",
  "security-update-management": "security_updates",
  "user-access-control": "user_access",
  "malware-protection": "malware_protection",
} as const;

export type ControlId = keyof typeof COLUMNS;

export function controlLabel(control: ControlId): string {
  return CONTROLS[control];
}

export const READINESS_CONTROLS = (Object.keys(COLUMNS) as ControlId[]).map((id) => ({
  id,
  label: controlLabel(id),
  column: COLUMNS[id],
}));
