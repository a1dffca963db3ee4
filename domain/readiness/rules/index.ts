import { READINESS_CONTROLS } from "../controls.ts";
import type { ReadinessRule } from "../rule.ts";
import { answersRule } from "./answers.ts";
import { deviceFirewalls, deviceMalware, devicesReporting } from "./collectors.ts";
import { declaredSystems, supportedSystems } from "./devices.ts";
import { defaultPasswords, exposedServices } from "./network.ts";
import { plusTestsRule } from "./plus-tests.ts";
import { fixesInTime, supportedSoftware } from "./updates.ts";

export const READINESS_RULES: ReadinessRule[] = [
  fixesInTime,
  supportedSystems,
  declaredSystems,
  supportedSoftware,
  devicesReporting,
  exposedServices,
  deviceFirewalls,
  defaultPasswords,
  deviceMalware,
  ...READINESS_CONTROLS.flatMap(({ id }) => [plusTestsRule(id), answersRule(id)]),
];
