import { joined } from "#domain/common";
import type { DeviceRowFragment } from "./device.generated.ts";

type NeverNull = "id" | "name" | "device_type" | "state" | "covered" | "is_sample_set";

/** A view's columns are all typed as nullable, but these never are. */
export type Device = DeviceRowFragment & {
  [Column in NeverNull]: NonNullable<DeviceRowFragment[Column]>;
};

export function systemOf({ os, version }: Device): string {
  return joined(" ", os, version);
}
