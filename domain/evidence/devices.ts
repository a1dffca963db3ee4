import type { Day } from "#domain/common";
import {
  type DeviceType,
  type StoredSystem,
  type SupportStatus,
  type SupportTable,
  buildName,
  supportOf,
} from "#domain/devices";
import { type DeviceGroup, type Fact, MOST_EXAMPLES } from "./evidence.ts";
import { isFresh } from "./freshness.ts";

/** Beyond this, the best supported are left out. */
const MOST_DEVICE_GROUPS = 200;

export interface LikeDevices extends Fact {
  kind: DeviceGroup["kind"];
  type: DeviceType;
  system: StoredSystem;
  isEnrolled: boolean;
  count: number;
  examples: string[];
}

const WORST_FIRST: SupportStatus[] = ["unsupported", "unknown", "review", "extended", "supported"];

function worstFirst({ support: one }: DeviceGroup, { support: other }: DeviceGroup): number {
  return (
    WORST_FIRST.indexOf(one.status) - WORST_FIRST.indexOf(other.status) ||
    (one.endsOn ?? "9999").localeCompare(other.endsOn ?? "9999")
  );
}

/** A collector cannot see extended updates, so the device list speaks for a build that has them. */
function enrolledBuilds(rows: readonly LikeDevices[]): Set<string> {
  const listed = rows.filter(({ kind }) => kind === "inventory");
  const builds = new Set(listed.map(({ system }) => buildName(system)));
  for (const { system, isEnrolled } of listed) if (!isEnrolled) builds.delete(buildName(system));
  return builds;
}

/** One group for each build and standing, whatever its patch level. Worst first. */
export function groupDevices(
  rows: readonly LikeDevices[],
  table: SupportTable,
  today: Day,
): DeviceGroup[] {
  const enrolled = enrolledBuilds(rows);
  const groups = new Map<string, DeviceGroup>();
  for (const { isEnrolled, ...row } of rows) {
    const name = buildName(row.system);
    const has_extended_support = isEnrolled || enrolled.has(name);
    const support = supportOf({ ...row.system, has_extended_support }, table, today);
    const { kind, place, type } = row;
    const key = [kind, place.project.id, type, name, support.status, isFresh(row, today)].join(
      "\n",
    );
    const earlier = groups.get(key);
    groups.set(key, {
      ...row,
      name,
      support,
      on: earlier && earlier.on > row.on ? earlier.on : row.on,
      count: row.count + (earlier?.count ?? 0),
      examples: [...(earlier?.examples ?? []), ...row.examples].slice(0, MOST_EXAMPLES),
    });
  }
  return [...groups.values()].sort(worstFirst).slice(0, MOST_DEVICE_GROUPS);
}
