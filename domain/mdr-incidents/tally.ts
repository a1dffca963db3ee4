import type { MdrSeverity } from "#domain/mdr-sources";
import { isWorse } from "./urgency.ts";

const MOST_TECHNIQUES = 50;

export type TechniqueIds = string[];

/** The columns of an incident that follow from its alerts. */
export interface Tally {
  title: string;
  alert_severity: MdrSeverity;
  asset_name: string | null;
  asset_address: string | null;
  account: string | null;
  techniques: TechniqueIds;
  alert_count: number;
  first_alert_at: Date;
  last_alert_at: Date;
}

export interface TalliedAlert extends Pick<
  Tally,
  "title" | "asset_name" | "asset_address" | "account" | "techniques"
> {
  severity: MdrSeverity;
  happened_at: Date;
}

function tallyOfOne(alert: TalliedAlert): Tally {
  const { title, asset_name, asset_address, account, techniques, happened_at } = alert;
  return {
    title,
    asset_name,
    asset_address,
    account,
    techniques,
    alert_severity: alert.severity,
    alert_count: 1,
    first_alert_at: happened_at,
    last_alert_at: happened_at,
  };
}

/** In a storm nearly every alert adds none, so that case builds nothing. */
function joinTechniques(held: TechniqueIds, more: TechniqueIds): TechniqueIds {
  if (more.every((id) => held.includes(id))) return held;
  return [...new Set([...held, ...more])].slice(0, MOST_TECHNIQUES);
}

/** Several times quicker than comparing the dates themselves. */
export function isEarlier(one: Date, other: Date): boolean {
  return one.getTime() < other.getTime();
}

/** The worse one gives the title. The name and the address stay a pair, of one asset. */
export function addTallies(held: Tally, more: Tally): Tally {
  const worst = isWorse(more.alert_severity, held.alert_severity) ? more : held;
  const asset = (held.asset_name ?? held.asset_address) ? held : more;
  const isSameAsset = held.asset_name === more.asset_name;
  return {
    title: worst.title,
    alert_severity: worst.alert_severity,
    asset_name: asset.asset_name,
    asset_address: asset.asset_address ?? (isSameAsset ? more.asset_address : null),
    account: held.account ?? more.account,
    techniques: joinTechniques(held.techniques, more.techniques),
    alert_count: held.alert_count + more.alert_count,
    first_alert_at: (isEarlier(more.first_alert_at, held.first_alert_at) ? more : held)
      .first_alert_at,
    last_alert_at: (isEarlier(held.last_alert_at, more.last_alert_at) ? more : held).last_alert_at,
  };
}

/** There must be at least one. */
export function tallyOf(alerts: readonly TalliedAlert[]): Tally {
  return alerts.map(tallyOfOne).reduce(addTallies);
}

export interface Rated extends Tally {
  severity: MdrSeverity;
  is_severity_set: boolean;
  has_source_title: boolean;
}

/** Takes a new tally, but keeps a severity that a person set and a title that the source gave. */
export function withTally<Incident extends Rated>(incident: Incident, tally: Tally): Incident {
  return {
    ...incident,
    ...tally,
    title: incident.has_source_title ? incident.title : tally.title,
    severity: incident.is_severity_set ? incident.severity : tally.alert_severity,
  };
}
