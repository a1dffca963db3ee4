import { CLIENT_SIDE } from "#domain/tenancy";
import type { SettingGroup } from "./catalogue.ts";

export const BOARD_REPORT_EVENT = "report.board";

export const REPORT_EVENTS: SettingGroup = {
  id: "reports",
  label: "Reports",
  roles: CLIENT_SIDE,
  options: [
    { event: "report.added", label: "A report is added" },
    { event: BOARD_REPORT_EVENT, label: "The monthly board report is ready" },
  ],
};
