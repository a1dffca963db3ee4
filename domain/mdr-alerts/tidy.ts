import { HOUR_MS } from "#domain/common";
import { ALERT_STATUSES, type Alert } from "./alert.ts";
import { MAX_RAW_LENGTH } from "./limits.ts";

export const UNTITLED = "Untitled alert";

const EARLIEST = Date.UTC(2000, 0, 1);
const TECHNIQUE = /^T\d{4}(\.\d{3})?$/;
const HOLDS_SURROGATE = /[\uD800-\uDFFF]/;
const MAX_TECHNIQUES = 30;
const STATUS_ORDER = Object.keys(ALERT_STATUSES);

/** Postgres stores neither a null character nor half of a surrogate pair. */
export function storableText(text: string, most: number): string {
  const cut = text.length > most ? `${text.slice(0, most - 1)}…` : text;
  // Nearly all text has neither, and the plain test is much quicker than the exact one.
  if (!cut.includes("\0") && !HOLDS_SURROGATE.test(cut)) return cut;
  return cut.replaceAll("\0", "\uFFFD").replace(/\p{Cs}/gu, "\uFFFD");
}

function optionalText(text: string | undefined, most: number): string | undefined {
  const trimmed = text?.trim();
  return trimmed ? storableText(trimmed, most) : undefined;
}

/** A time far ahead would pin its alert to the top of the list, and block every later update. */
function believable(time: Date | undefined, now: Date): Date | undefined {
  const instant = time?.getTime() ?? Number.NaN;
  return instant >= EARLIEST && instant <= now.getTime() + 24 * HOUR_MS ? time : undefined;
}

function techniqueIds(given: string[] = []): string[] {
  const ids = given.map((id) => id.trim().toUpperCase()).filter((id) => TECHNIQUE.test(id));
  return [...new Set(ids)].slice(0, MAX_TECHNIQUES);
}

/** Makes everything but the key fit to store, whatever the source sent. */
export function tidyAlert(alert: Alert, now: Date): Alert {
  return {
    key: alert.key,
    title: optionalText(alert.title, 300) ?? UNTITLED,
    description: optionalText(alert.description, 4_000),
    severity: alert.severity,
    happenedAt: believable(alert.happenedAt, now),
    updatedAt: believable(alert.updatedAt, now),
    status: alert.status,
    assetName: optionalText(alert.assetName, 255),
    assetAddress: optionalText(alert.assetAddress, 100),
    isEndpoint: alert.isEndpoint,
    account: optionalText(alert.account, 255),
    techniques: techniqueIds(alert.techniques),
    sourceIncidentId: optionalText(alert.sourceIncidentId, 255),
    ruleId: optionalText(alert.ruleId, 255),
    raw: storableText(alert.raw, MAX_RAW_LENGTH),
  };
}

/** The rule that the upsert in actions/mdr-alerts applies to a stored alert. */
function isNewer(alert: Alert, than: Alert): boolean {
  const later = (alert.updatedAt?.getTime() ?? 0) - (than.updatedAt?.getTime() ?? 0);
  if (later !== 0) return later > 0;
  const rank = ({ status = "unknown" }: Alert): number => STATUS_ORDER.indexOf(status);
  return rank(alert) > rank(than);
}

function earlierOf(one: Date | undefined, other: Date | undefined): Date | undefined {
  return one && other && other < one ? other : (one ?? other);
}

/** What the newer one leaves out stays as it was, since a Close often says little else. */
function updated(older: Alert, newer: Alert): Alert {
  return {
    ...newer,
    title: newer.title === UNTITLED ? older.title : newer.title,
    description: newer.description ?? older.description,
    severity: newer.severity === "unknown" ? older.severity : newer.severity,
    happenedAt: earlierOf(older.happenedAt, newer.happenedAt),
    assetName: newer.assetName ?? older.assetName,
    assetAddress: newer.assetAddress ?? older.assetAddress,
    isEndpoint: newer.assetName ? newer.isEndpoint : older.isEndpoint,
    account: newer.account ?? older.account,
    techniques: newer.techniques?.length ? newer.techniques : older.techniques,
    sourceIncidentId: newer.sourceIncidentId ?? older.sourceIncidentId,
    ruleId: newer.ruleId ?? older.ruleId,
  };
}

/** One tidied alert for each key: its newest version, dated from its earliest. */
export function newestOfEach(alerts: readonly Alert[]): Alert[] {
  const newest = new Map<string, Alert>();
  for (const alert of alerts) {
    const held = newest.get(alert.key);
    if (!held) newest.set(alert.key, alert);
    else newest.set(alert.key, isNewer(alert, held) ? updated(held, alert) : updated(alert, held));
  }
  return [...newest.values()];
}

type Asset = Pick<Alert, "isEndpoint" | "assetName" | "assetAddress">;

/** One name for a computer, whether a source gives "PC-7" or "pc-7.corp.example". */
export function endpointOf({ isEndpoint, assetName, assetAddress }: Asset): string | undefined {
  const name = isEndpoint ? (assetName ?? assetAddress)?.toLowerCase() : undefined;
  if (!name || /^[\d.]+$|:/.test(name)) return name;
  return name.split(".", 1)[0] || name;
}
