import { checkIdOf, type Entry, examined, result } from "../entries.ts";
import { isObject, type JsonObject, listOf, objectOf, stringOf } from "../input/json-values.ts";
import { jsonDocuments, jsonValues } from "../input/json.ts";
import { unreadable } from "../input/refusals.ts";
import type { ReportFile } from "../input/report-file.ts";
import { hostOf, portOf } from "../values/address.ts";
import { instantOf } from "../values/dates.ts";
import { cvesIn, cweOf } from "../values/identifiers.ts";
import { severityNamed } from "../values/severities.ts";
import { testsslTitle } from "./testssl-titles.ts";

const RATED = ["LOW", "MEDIUM", "HIGH", "CRITICAL"];

/** One name, at one address, on one port. */
class Endpoint {
  readonly host: string | undefined;
  readonly asset: string;
  readonly port: number | undefined;
  private readonly scannedAt: Date | undefined;
  private readonly checks = new Set<string>();
  private wasReached = false;

  constructor(name: string | undefined, ip: string | undefined, port: unknown, scannedAt?: Date) {
    const address = hostOf(ip);
    this.host = hostOf(name) ?? address;
    this.asset = address && address !== this.host ? `${this.host}/${address}` : (this.host ?? "");
    this.port = portOf(stringOf(port));
    this.scannedAt = scannedAt;
  }

  read(entry: JsonObject): Entry {
    const id = checkIdOf(stringOf(entry.id));
    const rating = stringOf(entry.severity)?.toUpperCase() ?? "";
    const isRated = RATED.includes(rating);
    if (!isRated && rating !== "OK" && rating !== "INFO") {
      return { skipped: "Messages about the scan itself, such as a check that could not run" };
    }
    if (id) this.checks.add(id);
    this.wasReached ||= rating !== "INFO";
    if (!isRated) return { skipped: "Checks that passed, or that only give information" };
    return result({
      identity: [this.port, id],
      asset: this.asset,
      checkId: id,
      host: this.host,
      port: this.port,
      protocol: "tcp",
      title: id && testsslTitle(id),
      severity: severityNamed(rating),
      category: "TLS",
      cves: cvesIn(stringOf(entry.cve)),
      cwe: cweOf(stringOf(entry.cwe)),
      evidence: stringOf(entry.finding),
      seenAt: this.scannedAt,
    });
  }

  *coverage(): Generator<Entry> {
    const { asset, host, port, scannedAt } = this;
    if (!host || !this.wasReached) return;
    const checks = [...this.checks];
    yield port
      ? examined({
          asset,
          host,
          scannedAt,
          checks,
          ports: { protocol: "tcp", ranges: [[port, port]] },
        })
      : examined({ asset, host, scannedAt, isPartial: true });
  }
}

/** What `--jsonfile` writes: one list, in which each endpoint's entries come together. */
export async function* readFlatTestssl(file: ReportFile): AsyncGenerator<Entry> {
  let endpoint: Endpoint | undefined;
  for await (const entry of jsonValues(file.open())) {
    if (!isObject(entry) || !("id" in entry)) {
      throw unreadable("The file starts as a testssl.sh report, but holds something else too.");
    }
    const [name, ip] = (stringOf(entry.ip) ?? "").split("/");
    const named = new Endpoint(name, ip, entry.port);
    if (endpoint?.asset !== named.asset || endpoint.port !== named.port) {
      if (endpoint) yield* endpoint.coverage();
      endpoint = named;
    }
    yield endpoint.read(entry);
  }
  if (endpoint) yield* endpoint.coverage();
}

/** What `--jsonfile-pretty` writes: for each endpoint, a list for each group of checks. */
export async function* readNestedTestssl(file: ReportFile): AsyncGenerator<Entry> {
  for await (const report of jsonDocuments(file)) {
    const scannedAt = instantOf(stringOf(report.startTime));
    yield { scannedAt };
    for (const scan of listOf(report.scanResult).map(objectOf)) {
      const name = stringOf(scan.targetHost ?? scan["target host"] ?? report["target host"]);
      const endpoint = new Endpoint(name, stringOf(scan.ip), scan.port ?? report.port, scannedAt);
      // A problem that stopped the scan stands where an endpoint would.
      const entries = "severity" in scan ? [scan] : Object.values(scan).flat().filter(isObject);
      for (const entry of entries) yield endpoint.read(entry);
      yield* endpoint.coverage();
    }
  }
}
