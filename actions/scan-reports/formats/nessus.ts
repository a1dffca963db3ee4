import { type Entry, examined, result } from "../entries.ts";
import { child, children, textAt, textsAt, type XmlElement } from "../input/element.ts";
import { unreadable } from "../input/refusals.ts";
import type { ReportFile } from "../input/report-file.ts";
import { xmlElements } from "../input/xml.ts";
import { hostOf } from "../values/address.ts";
import { instantOf, writtenDay } from "../values/dates.ts";
import { cvesIn, cvss3VectorIn, cweOf, linksIn, scoreOf } from "../values/identifiers.ts";
import { severityAtLevel } from "../values/severities.ts";
import { pluginResult } from "./nessus-plugin.ts";

/** How many items may wait for their host's properties, which Nessus itself writes first. */
const MAX_WAITING = 5000;

/** How every tag that holds a date starts. */
export const NESSUS_DATE_TAG = "HOST_";

interface Target {
  host: string | undefined;
  scannedAt: Date | undefined;
  isSignedIn: boolean;
}

function targetOf(reportHost: XmlElement | undefined): Target {
  const tags = children(reportHost, "HostProperties", "tag");
  const tag = (name: string): string | undefined =>
    textAt(tags.find(({ attributes }) => attributes.name === name));
  // The timestamps are exact. The others are in the scanner's own time, with no zone.
  const dates = ["HOST_END_TIMESTAMP", "HOST_START_TIMESTAMP", "HOST_END", "HOST_START"];
  return {
    host: hostOf(tag("host-ip") ?? reportHost?.attributes.name),
    scannedAt: dates.map((name) => instantOf(tag(name))).find(Boolean),
    isSignedIn: tag("Credentialed_Scan")?.toLowerCase() === "true",
  };
}

function itemResult(item: XmlElement, target: Target): Entry {
  const { pluginID, pluginName, pluginFamily, port, protocol, severity } = item.attributes;
  const plugin = pluginResult({ id: pluginID, port, protocol, solution: textAt(item, "solution") });
  return result(plugin, {
    host: target.host,
    title: pluginName || textAt(item, "plugin_name"),
    severity: severityAtLevel(severity),
    category: pluginFamily,
    cves: cvesIn(textsAt(item, "cve").join()),
    cwe: cweOf(textAt(item, "cwe")),
    cvss3Score: scoreOf(textAt(item, "cvss3_base_score")),
    cvss3Vector: cvss3VectorIn(textAt(item, "cvss3_vector")),
    fixReleasedOn: writtenDay(textAt(item, "patch_publication_date")),
    description: textAt(item, "description"),
    impact: textAt(item, "synopsis"),
    references: linksIn(textsAt(item, "see_also").join(" ")),
    evidence: textAt(item, "plugin_output"),
    seenAt: target.scannedAt,
    isSignedIn: target.isSignedIn,
  });
}

export async function* readNessus(file: ReportFile): AsyncGenerator<Entry> {
  const take = ["NessusClientData_v2/Report", "Report/ReportHost", "ReportHost/ReportItem"];
  let hasReport = false;
  let target: Target | undefined;
  const waiting: XmlElement[] = [];
  for await (const element of xmlElements(file.open(), { take, drop: ["Policy", "attachment"] })) {
    if (element.name === "Report") {
      hasReport = true;
      continue;
    }
    const isItem = element.name === "ReportItem";
    const reportHost = isItem ? element.parent : element;
    if (isItem) waiting.push(element);
    const canWait = isItem && !target && waiting.length < MAX_WAITING;
    if (canWait && !child(reportHost, "HostProperties")) continue;
    target ??= targetOf(reportHost);
    for (const item of waiting.splice(0)) yield itemResult(item, target);
    if (isItem) continue;
    if (target.host) yield examined({ ...target, host: target.host });
    target = undefined;
  }
  if (!hasReport) {
    throw unreadable("This Nessus file holds a scan policy but no report. Export the results.");
  }
}
