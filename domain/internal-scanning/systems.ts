export const FAMILIES = ["windows", "mac", "linux", "chrome"] as const;

/** Systems of one family run the same collector, and get the same advice. */
export type Family = (typeof FAMILIES)[number];

/** Each has an activation code of its own. */
export const SYSTEMS = {
  windows: { label: "Windows", family: "windows" },
  mac: { label: "Mac (Apple silicon)", family: "mac" },
  "mac-intel": { label: "Mac (Intel)", family: "mac" },
  linux: { label: "Linux (Debian)", family: "linux" },
  "linux-rpm": { label: "Linux (RPM)", family: "linux" },
  chrome: { label: "ChromeOS", family: "chrome" },
} as const satisfies Record<string, { label: string; family: Family }>;

export type System = keyof typeof SYSTEMS;

export const SYSTEM_IDS = Object.keys(SYSTEMS) as System[];
