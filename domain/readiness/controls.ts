/** The scheme's five controls, in its order, with the column of `readiness_day` that holds each. */
export const READINESS_CONTROLS = [
  { id: "firewalls", label: "Firewalls", column: "firewalls" },
  { id: "secure-configuration", label: "Secure configuration", column: "secure_configuration" },
  { id: "security-updates", label: "Security update management", column: "security_updates" },
  { id: "user-access", label: "User access control", column: "user_access" },
  { id: "malware-protection", label: "Malware protection", column: "malware_protection" },
] as const;

export type ControlId = (typeof READINESS_CONTROLS)[number]["id"];

export function controlLabel(control: ControlId): string {
  return READINESS_CONTROLS.find(({ id }) => id === control)?.label ?? control;
}
