import type { Rule } from "../rule.ts";
import { ACCESS_RULES } from "./access.ts";
import { otherAutomaticFailures } from "./closed.ts";
import { CONFIGURATION_RULES } from "./configuration.ts";
import { CONTROL_CONTRADICTIONS } from "./control-contradictions.ts";
import { DEVICE_EVIDENCE_RULES } from "./device-evidence.ts";
import { DEVICE_TABLE_RULES } from "./device-tables.ts";
import { FIREWALL_RULES } from "./firewalls.ts";
import { MALWARE_RULES } from "./malware.ts";
import { PLUS_EVIDENCE_RULES } from "./plus-evidence.ts";
import { SCAN_EVIDENCE_RULES } from "./scan-evidence.ts";
import { SCOPE_CONTRADICTIONS } from "./scope-contradictions.ts";
import { SCOPE_RULES } from "./scope.ts";
import { UPDATE_EVIDENCE_RULES } from "./update-evidence.ts";
import { UPDATE_RULES } from "./updates.ts";

const CLOSED_RULES: Rule[] = [
  ...SCOPE_RULES,
  ...FIREWALL_RULES,
  ...CONFIGURATION_RULES,
  ...UPDATE_RULES,
  ...ACCESS_RULES,
  ...MALWARE_RULES,
];

export const RULES: Rule[] = [
  ...CLOSED_RULES,
  otherAutomaticFailures(CLOSED_RULES),
  ...DEVICE_TABLE_RULES,
  ...SCOPE_CONTRADICTIONS,
  ...CONTROL_CONTRADICTIONS,
  ...UPDATE_EVIDENCE_RULES,
  ...SCAN_EVIDENCE_RULES,
  ...DEVICE_EVIDENCE_RULES,
  ...PLUS_EVIDENCE_RULES,
];
