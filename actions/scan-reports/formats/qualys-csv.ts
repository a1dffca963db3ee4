import { type Entry, result } from "../entries.ts";
import type { Row, TableLayout } from "../input/table.ts";
import { hostOf } from "../values/address.ts";
import { type DateOrder, instantOf, writtenDay } from "../values/dates.ts";
import { plainText } from "../values/html.ts";
import { cvesIn, cvss3VectorIn, scoreOf } from "../values/identifiers.ts";
import { detectionResult, qualysAsset, qualysProse } from "./qualys-result.ts";

const HOST_COLUMNS = ["ip", "ip address", "asset ipv4", "asset ipv6", "ipv6", "dns", "asset name"];
const SCORE_COLUMNS = ["cvss3 base", "cvss3.1 base", "cvssv3.1 base (nvd)", "cvssv3 base (nvd)"];

export const QUALYS_TABLE: TableLayout = {
  isHeader: (headings) =>
    headings.includes("qid") && (headings.includes("severity") || headings.includes("q severity")),
  hostColumns: HOST_COLUMNS,
  isClosingRow: (cells) =>
    cells.some((cell) => /not scanned|no vulnerabilities|no results|not alive/i.test(cell)),
};

interface Clock {
  order: DateOrder;
  /** Such as "GMT+0100". Rows are in their user's time, and only the preamble names its zone. */
  zone: string;
  reportedAt: Date | undefined;
}

function clockOf({ header }: Row): Clock {
  const { columns, preamble } = header;
  const order = columns.has("q severity") ? "day-first" : "month-first";
  const launchRow = preamble.findIndex(([first]) => first === "Launch Date");
  const launched = launchRow < 0 ? [] : (preamble[launchRow + 1] ?? []);
  const dated = [...launched, ...preamble.flat()].find(
    (cell) => /\d:\d\d/.test(cell) && instantOf(cell, order),
  );
  const zone = /GMT[+-][\d:]+/.exec(dated ?? "")?.[0] ?? "";
  return { order, zone, reportedAt: instantOf(dated, order) };
}

function instantIn(cell: string | undefined, { order, zone }: Clock): Date | undefined {
  if (!cell) return undefined;
  return instantOf(/Z$|GMT|UTC/.test(cell) ? cell : `${cell} ${zone}`, order);
}

function rowResult(row: Row, clock: Clock): Entry {
  const qid = row.whole("qid") ?? "";
  if (!/^\d+$/.test(qid)) return { skipped: "Rows with no QID, such as hosts that were not alive" };
  const isFixed = row.get("vuln status", "status")?.toLowerCase() === "fixed";
  const seen = isFixed
    ? row.get("date last fixed", "last fixed")
    : row.get("last detected", "last scan");
  const score = row.get(...SCORE_COLUMNS);
  const detection = detectionResult({
    qid,
    type: row.get("type", "type detected"),
    level: row.get("q severity", "severity"),
    port: row.whole("port"),
    protocol: row.get("protocol"),
    fqdn: row.get("fqdn"),
    instance: row.get("instance"),
    results: row.get("results", "result"),
  });
  const draft = {
    ...detection,
    title: plainText(row.get("title", "vuln title")) ?? detection.title,
  };
  return result(draft, {
    asset: qualysAsset({
      host: row.whole("host id"),
      agent: row.get("qg host id"),
      asset: row.whole("asset id"),
    }),
    host: hostOf(row.address(...HOST_COLUMNS)),
    category: row.get("category"),
    cves: cvesIn(row.get("cve id", "cveid", "cve")),
    cvss3Score: scoreOf(score),
    cvss3Vector: cvss3VectorIn(score),
    fixReleasedOn: writtenDay(row.get("patch released"), clock.order),
    description: qualysProse(row.get("threat")),
    impact: qualysProse(row.get("impact")),
    solution: qualysProse(row.get("solution")),
    seenAt: instantIn(seen, clock) ?? clock.reportedAt,
    firstSeenAt: instantIn(row.get("first detected"), clock),
    isFixed: isFixed || undefined,
  });
}

export async function* readQualysCsv(rows: () => AsyncIterable<Row>): AsyncGenerator<Entry> {
  let clock: Clock | undefined;
  for await (const row of rows()) {
    clock ??= clockOf(row);
    yield rowResult(row, clock);
  }
}
