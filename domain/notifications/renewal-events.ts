import { CLIENT_SIDE } from "#domain/tenancy";
import type { SettingGroup } from "./catalogue.ts";

export const RENEWAL_OPEN_EVENT = "renewal.open";

export const RENEWAL_EVENTS: SettingGroup = {
  id: "renewal",
  label: "Renewal",
  roles: CLIENT_SIDE,
  options: [{ event: RENEWAL_OPEN_EVENT, label: "A certificate can be renewed" }],
};
