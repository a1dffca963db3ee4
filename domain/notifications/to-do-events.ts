import { CLIENT_SIDE } from "#domain/tenancy";
import type { SettingGroup } from "./catalogue.ts";

export const TO_DO_EVENTS: SettingGroup = {
  id: "to-do",
  label: "To do",
  roles: CLIENT_SIDE,
  options: [{ event: "to-do.assigned", label: "Something is given to you" }],
};
