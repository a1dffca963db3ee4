import type { SettingGroup } from "./catalogue.ts";

export const TO_DO_EVENTS: SettingGroup = {
  id: "to-do",
  label: "To do",
  roles: ["customer", "partner-admin"],
  options: [
    { event: "to-do.assigned", label: "A question or a fix is given to you" },
    { event: "to-do.rescheduled", label: "Its due date changes" },
    { event: "to-do.due", label: "It is nearly due" },
  ],
};
