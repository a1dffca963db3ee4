import type { Severity } from "#domain/findings";
import { type Details, type Draft, type Entry, examined, result } from "../entries.ts";
import { isObject, type JsonObject, listOf, objectOf, stringOf } from "../input/json-values.ts";
import { jsonDocuments } from "../input/json.ts";
import { unreadable } from "../input/refusals.ts";
import type { ReportFile } from "../input/report-file.ts";
import { addressOf, webLocation } from "../values/address.ts";
import { instantOf } from "../values/dates.ts";
import { cvesIn, cweOf, linksIn } from "../values/identifiers.ts";
import { severityAtLevel } from "../values/severities.ts";

const SECTIONS = ["vulnerabilities", "anomalies", "additionals"];

/** Up to 3.0.3, level 1 was the worst. */
const OLD_VERSION = /^\D*([12]\.|3\.0\.[0-3](?!\d))/;
const OLD_LEVELS: Severity[] = ["informational", "high", "medium", "low"];

function categoryDetails(category: string, classification: JsonObject): Details {
  const references = objectOf(classification.ref);
  return {
    checkId: category,
    category,
    cwe: cweOf(Object.keys(references).find((name) => name.startsWith("CWE"))),
    description: stringOf(classification.desc),
    solution: stringOf(classification.sol),
    references: linksIn(Object.values(references).map(stringOf).join(" ")),
  };
}

function entryDetails(category: string, entry: JsonObject, isOld: boolean): Draft {
  const method = stringOf(entry.method)?.toUpperCase();
  const [path, parameter, info] = [entry.path, entry.parameter, entry.info].map(stringOf);
  const level = stringOf(entry.level);
  return {
    identity: [category, method, path, parameter, parameter ? undefined : info],
    location: webLocation(method, path, parameter),
    title: parameter || !info ? category : `${category}: ${info}`,
    severity: isOld ? OLD_LEVELS[Number(level)] : severityAtLevel(level),
    cves: cvesIn(info),
    evidence: info,
  };
}

function* reportEntries(report: JsonObject): Generator<Entry> {
  const infos = objectOf(report.infos);
  const target = addressOf(stringOf(infos.target));
  if (!target || !isObject(report.vulnerabilities)) {
    throw unreadable("This Wapiti report does not name its target, or has no list of results.");
  }
  const site = {
    asset: `${target.origin}${target.path}`,
    host: target.host,
    isSignedIn: objectOf(infos.auth).logged_in === true,
  };
  const seenAt = instantOf(stringOf(infos.date));
  const isOld = OLD_VERSION.test(stringOf(infos.version) ?? "");
  const lists = SECTIONS.flatMap((section) => Object.entries(objectOf(report[section])));
  for (const [category, entries] of lists) {
    const details = categoryDetails(category, objectOf(objectOf(report.classifications)[category]));
    const shared = { ...site, ...details, port: target.port, protocol: "tcp", seenAt };
    for (const entry of listOf(entries)) {
      yield result(entryDetails(category, objectOf(entry), isOld), shared);
    }
  }
  // Wapiti writes an empty report for a site that it could not reach.
  const isPartial = stringOf(infos.crawled_pages_nbr) === "0" || undefined;
  yield examined({ ...site, scannedAt: seenAt, isPartial });
}

export async function* readWapiti(file: ReportFile): AsyncGenerator<Entry> {
  for await (const report of jsonDocuments(file)) yield* reportEntries(report);
}
