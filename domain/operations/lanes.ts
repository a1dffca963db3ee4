/** How many jobs of each lane one process runs at once. `general` has every job but the long ones. */
export const LANES = {
  general: 3,
  scans: 2,
  imports: 2,
  syncs: 1,
  polls: 2,
  uploads: 1,
  reports: 1,
  payments: 2,
  webhooks: 4,
} as const;

export type Lane = keyof typeof LANES;

export const ALL_LANES = Object.keys(LANES) as Lane[];

function lanesIn(list: string): Lane[] {
  const names = list.split(",").map((name) => name.trim());
  const unknown = names.find((name) => !Object.hasOwn(LANES, name));
  if (unknown !== undefined) {
    throw new Error(`There is no lane "${unknown}". Choose from ${ALL_LANES.join(", ")}.`);
  }
  return ALL_LANES.filter((lane) => names.includes(lane));
}

/** Each list is separated by commas. */
export function chooseLanes({ lanes, except }: { lanes?: string; except?: string }): Lane[] {
  const leftOut = except === undefined ? [] : lanesIn(except);
  const wanted = lanes === undefined ? ALL_LANES : lanesIn(lanes);
  const chosen = wanted.filter((lane) => !leftOut.includes(lane));
  if (chosen.length === 0) throw new Error("That leaves the worker no lane to run.");
  return chosen;
}
