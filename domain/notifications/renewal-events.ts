import { CLIENT_SIDE } from "#domain/tenancy";
import type { SettingGroup } from "./catalogue.ts";

export const RENEWAL_EVENTS: SettingGroup = {
  id: "renewal",
  label: "Renewal",
  roles: CLIENT_SIDE,
  options: [{ event: "renewal.open", label: "A renewal can be started" }],
};
