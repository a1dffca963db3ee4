import { DEVICE_STATES, DEVICE_TYPES, type DeviceState } from "#domain/internal-scanning";
import { useScanningProject } from "#web/features/findings/index.ts";
import type { Direction } from "#web/lib/use-sorting.ts";
import { containing, useUrlState } from "#web/lib/use-url-state.ts";
import type { DevicesSubscriptionVariables } from "./device.generated.ts";

export const FILTERS = ["search", "state", "type", "sample"];

export const ORDERS = {
  name: (name: Direction) => ({ name }),
  system: (os: Direction) => ({ os }),
  type: (device_type: Direction) => ({ device_type }),
  state: (state: Direction) => ({ state }),
  seen: (last_seen_at: Direction) => ({ last_seen_at }),
};

export function useDeviceFilter(): DevicesSubscriptionVariables["where"] {
  const { project } = useScanningProject();
  const url = useUrlState();
  const state = url.oneOf("state", Object.keys(DEVICE_STATES) as DeviceState[]);
  const type = url.oneOf("type", DEVICE_TYPES);
  const sample = url.oneOf("sample", ["yes", "no"]);
  const text = { _ilike: containing(url.get("search")) };
  return {
    project_id: { _eq: project.id },
    ...(state && { state: { _eq: state } }),
    ...(type && { device_type: { _eq: type } }),
    ...(sample && { is_sample_set: { _eq: sample === "yes" } }),
    ...(url.get("search") && { _or: [{ name: text }, { system_name: text }, { os: text }] }),
  };
}
