import { HOUR_MS } from "#domain/common";
import type { MdrSeverity } from "#domain/mdr-sources";
import { isEarlier } from "./tally.ts";
import { isWorse } from "./urgency.ts";

const GROUPING_WINDOW_HOURS = 4;

const WINDOW_MS = GROUPING_WINDOW_HOURS * HOUR_MS;
const SOURCE_PREFIX = "source ";

/** The columns of mdr_alert that say what it is about. */
export interface AlertSubject {
  source_id: string;
  source_incident_id: string | null;
  asset_name: string | null;
  asset_address: string | null;
  account: string | null;
  rule_id: string | null;
  title: string;
}

export function sourceKey(sourceId: string, externalId: string): string {
  return `${SOURCE_PREFIX}${sourceId} ${externalId}`;
}

export function isSourceKey(key: string): boolean {
  return key.startsWith(SOURCE_PREFIX);
}

/** "pc-7" for "PC-7.corp.example". An address or a cloud resource's name stays whole. */
export function shortAssetName(name: string): string {
  const host = /^(?![\d.]+$)([\w-]+)\.[\w.-]*$/.exec(name)?.[1];
  return (host ?? name).toLowerCase();
}

/** Alerts of one organisation belong together only if they share this. */
export function groupingKey(alert: AlertSubject): string {
  if (alert.source_incident_id) return sourceKey(alert.source_id, alert.source_incident_id);
  const asset = alert.asset_name ?? alert.asset_address;
  if (asset) return `asset ${shortAssetName(asset)}`;
  if (alert.account) return `account ${alert.account.toLowerCase()}`;
  return `rule ${alert.source_id} ${alert.rule_id ?? alert.title}`;
}

export interface Groupable {
  key: string;
  severity: MdrSeverity;
  happened_at: Date;
}

/** What draws alerts to an incident that can still take them. */
export interface Thread {
  key: string;
  first_at: Date;
  last_at: Date;
  /** When its source resolved it. Only an alert from before then still belongs. */
  closed_at?: Date | null;
}

export interface AlertGroup<Alert, Known> extends Thread {
  /** Missing where these alerts open an incident. */
  known?: Known;
  alerts: Alert[];
}

/** Noise can join an incident, but neither opens one nor keeps one's window open. */
export function isNoise({ key, severity }: Groupable): boolean {
  return !isSourceKey(key) && !isWorse(severity, "low");
}

function takes(thread: Thread, { happened_at }: Groupable): boolean {
  if (thread.closed_at) return happened_at <= thread.closed_at;
  if (isSourceKey(thread.key)) return true;
  const at = happened_at.getTime();
  return at >= thread.first_at.getTime() - WINDOW_MS && at <= thread.last_at.getTime() + WINDOW_MS;
}

/** Noise goes last, so that it can join an incident that a later alert of its batch opens. */
function inTurn<Alert extends Groupable>(alerts: readonly Alert[]): Alert[] {
  const byTime = alerts.toSorted(
    (one, other) => one.happened_at.getTime() - other.happened_at.getTime(),
  );
  return [...byTime.filter((alert) => !isNoise(alert)), ...byTime.filter(isNoise)];
}

/**
 * Shares a batch among known threads and new ones. Where two could take an alert, the later one
 * does. Noise that none takes is left out, as are threads that take nothing.
 */
export function groupAlerts<Alert extends Groupable, Known extends Thread>(
  threads: readonly Known[],
  alerts: readonly Alert[],
): AlertGroup<Alert, Known>[] {
  const byKey = new Map<string, AlertGroup<Alert, Known>[]>();
  const add = (thread: Thread, known?: Known): AlertGroup<Alert, Known> => {
    const { key, first_at, last_at, closed_at } = thread;
    const group = { key, first_at, last_at, closed_at, known, alerts: [] };
    const ofKey = byKey.get(key) ?? [];
    ofKey.push(group);
    byKey.set(key, ofKey);
    return group;
  };
  for (const thread of threads) add(thread, thread);

  for (const alert of inTurn(alerts)) {
    const { key, happened_at: at } = alert;
    const taker = byKey.get(key)?.findLast((group) => takes(group, alert));
    if (isNoise(alert)) {
      taker?.alerts.push(alert);
      continue;
    }
    const group = taker ?? add({ key, first_at: at, last_at: at });
    group.alerts.push(alert);
    if (isEarlier(at, group.first_at)) group.first_at = at;
    if (isEarlier(group.last_at, at)) group.last_at = at;
  }
  return [...byKey.values()].flat().filter((group) => group.alerts.length > 0);
}
