import type { DisplayStatus } from "#domain/common";

export const DEVICE_TYPES = ["Desktop", "Mobile", "Server"] as const;

export const MOST_DEVICES = 50_000;

/** The longest name, system name, operating system, version or build. */
export const DEVICE_TEXT_LENGTH = 200;

/** The view `internal_device` applies it. */
export const QUIET_AFTER_DAYS = 7;

export const DEVICE_STATES = {
  reporting: { label: "Reporting", colour: "green" },
  quiet: { label: "Gone quiet", colour: "orange" },
  never: { label: "Never reported", colour: "red" },
  excluded: { label: "Not covered", colour: "grey" },
} as const satisfies Record<string, DisplayStatus>;

export type DeviceState = keyof typeof DEVICE_STATES;
