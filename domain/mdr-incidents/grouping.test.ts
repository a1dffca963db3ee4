import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { HOUR_MS } from "#domain/common";
import { MDR_SEVERITIES, type MdrSeverity } from "#domain/mdr-sources";
import { SEEDED } from "../../tests/support/replies.ts";
import {
  type Groupable,
  type Thread,
  groupAlerts,
  groupingKey,
  isNoise,
  sourceKey,
} from "./grouping.ts";

const WINDOW = 4 * HOUR_MS;
const THEIRS = sourceKey("s", "7");

function alertAt(ms: number, severity: MdrSeverity = "high", key = "asset pc"): Groupable {
  return { key, severity, happened_at: new Date(ms) };
}

const sizes = (threads: Thread[], ...alerts: Groupable[]) =>
  groupAlerts(threads, alerts).map((group) => group.alerts.length);

describe("what an alert is about", () => {
  const blank = {
    source_id: "s",
    source_incident_id: null,
    asset_name: null,
    asset_address: null,
    account: null,
    rule_id: null,
    title: "Odd",
  };

  test.each([
    [{ source_incident_id: "7", asset_name: "PC" }, THEIRS],
    [{ asset_name: "PC-7.Corp.example", account: "jo" }, "asset pc-7"],
    [{ asset_address: "10.0.0.7" }, "asset 10.0.0.7"],
    [{ asset_name: "arn:aws:s3:::a.b" }, "asset arn:aws:s3:::a.b"],
    [{ asset_name: "jo.bloggs@x.test" }, "asset jo.bloggs@x.test"],
    [{ account: "Jo", rule_id: "5" }, "account jo"],
    [{ rule_id: "5" }, "rule s 5"],
    [{}, "rule s Odd"],
  ])("%o is %s", (alert, key) => {
    expect(groupingKey({ ...blank, ...alert })).toBe(key);
  });
});

test("the window includes its edge, on both sides, and slides", () => {
  expect(sizes([], alertAt(0), alertAt(WINDOW), alertAt(2 * WINDOW))).toEqual([3]);
  expect(sizes([], alertAt(0), alertAt(WINDOW + 1))).toEqual([1, 1]);
  const thread = { key: "asset pc", first_at: new Date(0), last_at: new Date(0) };
  expect(groupAlerts([thread], [alertAt(-WINDOW)])[0]?.known).toBe(thread);
  expect(groupAlerts([thread], [alertAt(-WINDOW - 1)])[0]?.known).toBeUndefined();
});

test("noise joins an incident, but neither opens nor prolongs one", () => {
  expect(sizes([], alertAt(0, "low"), alertAt(1, "informational"))).toEqual([]);
  expect(sizes([], alertAt(0, "low"), alertAt(1))).toEqual([2]);
  expect(sizes([], alertAt(0), alertAt(WINDOW, "low"), alertAt(WINDOW + 1, "low"))).toEqual([2]);
  expect(sizes([], alertAt(0, "unknown"))).toEqual([1]);
});

test("a source's incident has no window and no noise, and once resolved takes only older alerts", () => {
  expect(sizes([], alertAt(0, "low", THEIRS), alertAt(99 * WINDOW, "low", THEIRS))).toEqual([2]);
  const closed = {
    key: THEIRS,
    first_at: new Date(0),
    last_at: new Date(0),
    closed_at: new Date(9),
  };
  const groups = groupAlerts([closed], [alertAt(9, "high", THEIRS), alertAt(10, "high", THEIRS)]);
  expect(groups.map(({ known }) => known)).toEqual([closed, undefined]);
});

const anyAlerts = fc.array(
  fc
    .tuple(
      fc.integer({ min: 0, max: 60 }),
      fc.constantFrom(...MDR_SEVERITIES),
      fc.constantFrom("asset a", "asset b", THEIRS),
    )
    .map(([hour, severity, key]) => alertAt(hour * HOUR_MS, severity, key)),
  { maxLength: 40 },
);

const spans = (threads: Thread[]) =>
  threads.map(({ key, first_at, last_at }) => `${key} ${+first_at} ${+last_at}`).sort();

test("every alert but noise is in exactly one group, of its own key", () => {
  const holds = fc.property(anyAlerts, (alerts) => {
    const groups = groupAlerts([], alerts);
    const placed = groups.flatMap((group) => group.alerts);
    expect(new Set(placed).size).toBe(placed.length);
    expect(alerts.filter((alert) => !placed.includes(alert)).every(isNoise)).toBe(true);
    for (const group of groups) {
      expect(group.alerts.every(({ key }) => key === group.key)).toBe(true);
      expect(group.alerts.every(isNoise)).toBe(false);
    }
  });
  fc.assert(holds, SEEDED);
});

test("groups of one key lie more than a window apart, whatever the order of the batch", () => {
  const holds = fc.property(anyAlerts, (alerts) => {
    const groups = groupAlerts([], alerts);
    expect(spans(groupAlerts([], alerts.toReversed()))).toEqual(spans(groups));
    for (const [index, group] of groups.entries()) {
      const next = groups[index + 1];
      if (next?.key === group.key) expect(+next.first_at - +group.last_at).toBeGreaterThan(WINDOW);
    }
  });
  fc.assert(holds, SEEDED);
});

test("alerts that arrive in order open the same incidents, however they are batched", () => {
  const holds = fc.property(anyAlerts, fc.nat(40), (unsorted, cut) => {
    const alerts = unsorted.toSorted((one, other) => +one.happened_at - +other.happened_at);
    const first = groupAlerts([], alerts.slice(0, cut));
    const second = groupAlerts(first, alerts.slice(cut));
    const untouched = first.filter((group) => !second.some(({ known }) => known === group));
    expect(spans([...untouched, ...second])).toEqual(spans(groupAlerts([], alerts)));
  });
  fc.assert(holds, SEEDED);
});
