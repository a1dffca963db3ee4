import type { Severity } from "#domain/findings";
import { type Entry, result } from "../entries.ts";
import type { Row, TableLayout } from "../input/table.ts";
import { hostOf } from "../values/address.ts";
import { instantOf, writtenDay } from "../values/dates.ts";
import { cvesIn, cvss3VectorIn, cweOf, linksIn, scoreOf } from "../values/identifiers.ts";
import { severityAtLevel, severityNamed } from "../values/severities.ts";
import { pluginResult, pluginSolution } from "./nessus-plugin.ts";

/** Each field's heading in Nessus, in Security Center and in Tenable's cloud exports. */
const COLUMNS = {
  plugin: ["plugin id", "plugin", "definition.id"],
  host: [
    ...["ip address", "host", "asset.display ipv4 address", "asset.ipv4 addresses"],
    ...["asset.display ipv6 address", "asset.ipv6 addresses", "asset.host name", "asset.name"],
    ...["dns name", "fqdn", "asset.display fqdn"],
  ],
  title: ["name", "plugin name", "definition.name"],
  family: ["plugin family", "family", "definition.family"],
  score: [
    ...["cvss v3.0 base score", "cvss v3.1 base score", "cvss v3 base score", "cvss3 base score"],
    ...["cvssv3", "definition.cvss3.base score"],
  ],
  vector: ["cvss v3 vector", "cvss3 vector", "definition.cvss3.base vector"],
  solution: ["solution", "steps to remediate", "definition.solution"],
  patched: ["patch publication date", "definition.patch published"],
  output: ["plugin output", "plugin text", "output"],
  type: ["check type", "plugin type", "definition.type"],
  firstSeen: ["first discovered", "first found", "first observed"],
  lastSeen: ["last observed", "last found", "last seen", "host end", "host start"],
};

/** The plugin whose output says when a host was scanned, and whether the scan signed in. */
const SCAN_INFORMATION = "19506";

/** In that output, or in the heading of a column of dates. */
export const NESSUS_CSV_DATE = /Scan Start Date|last.(observed|found|seen|fixed)|host.(end|start)/i;

/** A compliance audit's verdicts, at the levels that a .nessus file gives them. */
const VERDICTS = new Map<string, Severity>([
  ["failed", "high"],
  ["warning", "medium"],
  ["error", "medium"],
  ["passed", "informational"],
]);

export const NESSUS_TABLE: TableLayout = {
  isHeader: (headings) =>
    (headings.includes("risk") || headings.includes("severity")) &&
    (headings.includes("plugin id") ||
      headings.includes("definition.id") ||
      (headings.includes("plugin") && headings.includes("plugin name"))),
  hostColumns: COLUMNS.host,
};

interface HostScan {
  seenAt: Date | undefined;
  isSignedIn: boolean;
}

async function scansByHost(rows: AsyncIterable<Row>): Promise<Map<string | undefined, HostScan>> {
  const scans = new Map<string | undefined, HostScan>();
  for await (const row of rows) {
    if (!COLUMNS.output.some((name) => row.header.columns.has(name))) break;
    if (row.whole(...COLUMNS.plugin) !== SCAN_INFORMATION) continue;
    const output = row.get(...COLUMNS.output) ?? "";
    scans.set(hostOf(row.address(...COLUMNS.host)), {
      seenAt: instantOf(/Scan Start Date : (.*)/.exec(output)?.[1]),
      isSignedIn: /Credentialed checks : yes/.test(output),
    });
  }
  return scans;
}

function severityOf(row: Row): Severity | undefined {
  const text = row.whole("risk", "severity");
  return severityNamed(text) ?? severityAtLevel(text) ?? VERDICTS.get(text?.toLowerCase() ?? "");
}

function rowResult(row: Row, scans: Map<string | undefined, HostScan>): Entry {
  const host = hostOf(row.address(...COLUMNS.host));
  const scan = scans.get(host);
  const isFixed = row.get("vulnerability state", "state")?.toLowerCase() === "fixed";
  const lastSeen = row.get(...(isFixed ? ["last fixed"] : []), ...COLUMNS.lastSeen);
  const plugin = pluginResult(
    row.whole(...COLUMNS.plugin),
    row.whole("port", "asset.port"),
    row.get("protocol"),
  );
  const { solution, lacksFix } = pluginSolution(row.get(...COLUMNS.solution));
  // Tenable writes no date in numbers alone. A spreadsheet has, in an order that is not known.
  return result(plugin, {
    host,
    title: row.get(...COLUMNS.title),
    severity: severityOf(row),
    category: row.get(...COLUMNS.family),
    cves: cvesIn(row.get("cve", "definition.cve")),
    cwe: cweOf(row.get("definition.cwe", "xref", "cross references")),
    cvss3Score: scoreOf(row.get(...COLUMNS.score)),
    cvss3Vector: cvss3VectorIn(row.get(...COLUMNS.vector)),
    fixReleasedOn: writtenDay(row.get(...COLUMNS.patched), "unknown"),
    description: row.get("description", "definition.description"),
    impact: row.get("synopsis", "definition.synopsis"),
    solution,
    lacksFix,
    references: linksIn(row.get("see also", "definition.see also")),
    evidence: row.get(...COLUMNS.output)?.replace(/^(Plugin Output:|'(?=\s))/, ""),
    seenAt: instantOf(lastSeen, "unknown") ?? scan?.seenAt,
    firstSeenAt: instantOf(row.get(...COLUMNS.firstSeen), "unknown"),
    isSignedIn: scan?.isSignedIn ?? row.get(...COLUMNS.type)?.toLowerCase() === "local",
    isFixed: isFixed || undefined,
  });
}

export async function* readNessusCsv(rows: () => AsyncIterable<Row>): AsyncGenerator<Entry> {
  const scans = await scansByHost(rows());
  for await (const row of rows()) yield rowResult(row, scans);
}
