import { formatCount } from "#domain/common";
import type { DeviceType } from "#domain/devices";
import type { PlusRules } from "#domain/plus";

export type SamplingRules = Pick<
  PlusRules,
  "sampleSizes" | "testsEveryServer" | "groupsByMake" | "drawWorkingDays"
>;

/** The most that one list on a page can hold, and far more than one audit can test. */
const MAX_SAMPLE_SIZE = 1000;

/** Some like devices. */
export interface Counted {
  type: DeviceType;
  build: string;
  make: string;
  quantity: number;
}

export interface Build<Row extends Counted = Counted> {
  key: string;
  /** With its make, where makes are told apart. */
  name: string;
  type: DeviceType;
  rows: Row[];
  count: number;
  /** How many of its devices are tested. */
  size: number;
}

export function sampleSize(type: DeviceType, count: number, rules: SamplingRules): number {
  if (type === "Server" && rules.testsEveryServer) return count;
  const band = rules.sampleSizes.findLast(({ from }) => from <= count);
  return Math.min(band?.tested ?? 0, count);
}

function groupedMake({ make }: Counted, rules: SamplingRules): string {
  return rules.groupsByMake ? make.toLowerCase() : "";
}

export function buildKey(row: Counted, rules: SamplingRules): string {
  return [row.type, row.build, groupedMake(row, rules)].join("\t");
}

/** The builds in the order in which they first appear, each with its rows in their own order. */
export function groupByBuild<Row extends Counted>(
  rows: readonly Row[],
  rules: SamplingRules,
): Build<Row>[] {
  const builds = new Map<string, Omit<Build<Row>, "size">>();
  for (const row of rows) {
    const key = buildKey(row, rules);
    const name = groupedMake(row, rules) ? `${row.build} (${row.make})` : row.build;
    const build = builds.get(key) ?? { key, name, type: row.type, rows: [], count: 0 };
    build.rows.push(row);
    build.count += row.quantity;
    builds.set(key, build);
  }
  return [...builds.values()].map((build) => ({
    ...build,
    size: sampleSize(build.type, build.count, rules),
  }));
}

export function totalSize(builds: readonly { size: number }[]): number {
  return builds.reduce((total, { size }) => total + size, 0);
}

export function totalCount(builds: readonly { count: number }[]): number {
  return builds.reduce((total, { count }) => total + count, 0);
}

/** The band of the table that holds this many devices: "20 to 60". */
export function bandName(count: number, { sampleSizes }: SamplingRules): string {
  const from = sampleSizes.findLast((band) => band.from <= count)?.from ?? count;
  const next = sampleSizes.find((band) => band.from > count);
  if (!next) return `${from} or more`;
  return next.from === from + 1 ? String(from) : `${from} to ${next.from - 1}`;
}

function sizeReason({ type, count }: Build, rules: SamplingRules): string {
  if (type === "Server" && rules.testsEveryServer) return "Every server";
  const band = bandName(count, rules);
  return band === "1" ? "1 device" : `${band} devices`;
}

/** A build as a page shows it. */
export interface BuildLine {
  key: string;
  name: string;
  type: string;
  count: number;
  size: number;
  /** Why its sample has that size: "20 to 60 devices". */
  rule: string;
}

export function describeBuild(build: Build, rules: SamplingRules): BuildLine {
  const { key, name, type, count, size } = build;
  return { key, name, type, count, size, rule: sizeReason(build, rules) };
}

export function sizeProblem(builds: readonly Build[]): string | undefined {
  const total = totalSize(builds);
  if (total <= MAX_SAMPLE_SIZE) return undefined;
  return `This list needs a sample of ${formatCount(total)} devices, and one audit can test at most ${formatCount(MAX_SAMPLE_SIZE)}. Check its quantities and versions.`;
}
