import { CLIENT_SIDE } from "#domain/tenancy";
import type { SettingGroup } from "./catalogue.ts";

export const READINESS_EVENTS: SettingGroup = {
  id: "readiness",
  label: "Readiness",
  roles: CLIENT_SIDE,
  options: [{ event: "readiness.worse", label: "Readiness changes for the worse" }],
};
