import { checkIdOf, type Entry, examined, result } from "../entries.ts";
import { allText, children, type XmlElement } from "../input/element.ts";
import { type JsonObject, listOf, objectOf, stringOf } from "../input/json-values.ts";
import { jsonDocuments } from "../input/json.ts";
import type { ReportFile } from "../input/report-file.ts";
import { xmlElements } from "../input/xml.ts";
import { addressOf, hostOf, portOf, webLocation } from "../values/address.ts";
import { instantOf } from "../values/dates.ts";
import { plainText } from "../values/html.ts";
import { cvesIn, cweOf, linksIn } from "../values/identifiers.ts";
import { severityAtLevel } from "../values/severities.ts";
import { labelled, paragraphs } from "../values/text.ts";

/** What these alerts quote is the secret itself. */
const ABOUT_SECRETS = /cookie|session|authenticat|credential|password|sensitive|jwt|\bpii\b/i;

const MESSAGES = ["requestheader", "requestbody", "responseheader", "responsebody"];

/** One site's alerts, in the shape that the JSON report gives them. */
class Site {
  private readonly asset: string | undefined;
  private readonly host: string | undefined;
  private readonly port: number | undefined;
  private readonly scannedAt: Date | undefined;
  private readonly cappedChecks = new Set<string>();

  constructor(site: Partial<Record<"name" | "host" | "port", string>>, generated?: string) {
    const address = addressOf(site.name);
    this.asset = address?.origin;
    this.host = hostOf(site.host) ?? address?.host;
    this.port = portOf(site.port) ?? address?.port;
    this.scannedAt = instantOf(generated);
  }

  *results(alert: JsonObject): Generator<Entry> {
    const checkId = checkIdOf(stringOf(alert.alertRef) ?? stringOf(alert.pluginid));
    const listed = listOf(alert.instances).map(objectOf);
    // Old reports have an alert for each URL, and no instances.
    const instances = listed.length > 0 ? listed : [alert];
    const isCapped = Number(stringOf(alert.count)) > listed.length || isTrue(alert.systemic);
    if (checkId && isCapped) this.cappedChecks.add(checkId);
    const title = stringOf(alert.name) ?? stringOf(alert.alert);
    const details = {
      asset: this.asset,
      host: this.host,
      port: this.port,
      protocol: "tcp",
      checkId,
      title,
      severity: severityAtLevel(stringOf(alert.riskcode)),
      cwe: cweOf(stringOf(alert.cweid)),
      description: plainText(stringOf(alert.desc)),
      solution: plainText(stringOf(alert.solution)),
      references: linksIn(plainText(stringOf(alert.reference))),
      seenAt: this.scannedAt,
    };
    const sharedNotes = plainText(stringOf(alert.otherinfo));
    for (const instance of instances) {
      const method = stringOf(instance.method)?.toUpperCase();
      const parameter = stringOf(instance.param);
      const path = addressOf(stringOf(instance.uri))?.path.replace(/;jsessionid=[^/;]*/i, "");
      const notes = (instance !== alert && stringOf(instance.otherinfo)) || sharedNotes;
      const attack = labelled("Attack", stringOf(instance.attack));
      const evidence = paragraphs(stringOf(instance.evidence), attack, notes);
      const draft = {
        identity: [checkId, method, path, parameter],
        location: webLocation(method, path, parameter),
        cves: cvesIn(notes),
        evidence: ABOUT_SECRETS.test(title ?? "") ? undefined : evidence,
      };
      yield result(draft, details);
    }
  }

  *coverage(): Generator<Entry> {
    const { asset, host, scannedAt } = this;
    const exceptChecks = this.cappedChecks.size > 0 ? [...this.cappedChecks] : undefined;
    if (host) yield examined({ asset, host, scannedAt, exceptChecks });
  }
}

function isTrue(value: unknown): boolean {
  return value === true || stringOf(value) === "true";
}

function fieldsOf(element: XmlElement): JsonObject {
  const fields = element.children.filter(({ name }) => name !== "instances");
  return Object.fromEntries(fields.map((field) => [field.name, allText(field)]));
}

export async function* readZapXml(file: ReportFile): AsyncGenerator<Entry> {
  const take = ["OWASPZAPReport", "OWASPZAPReport/site", "alerts/alertitem"];
  const drop = [...MESSAGES, "statistics"];
  let site: Site | undefined;
  for await (const element of xmlElements(file.open(), { take, drop })) {
    if (element.name === "OWASPZAPReport") {
      yield { scannedAt: instantOf(element.attributes.generated) };
      continue;
    }
    const siteElement = element.name === "site" ? element : element.parent?.parent;
    site ??= new Site(siteElement?.attributes ?? {}, siteElement?.parent?.attributes.generated);
    if (element === siteElement) {
      yield* site.coverage();
      site = undefined;
    } else {
      const instances = children(element, "instances", "instance").map(fieldsOf);
      yield* site.results({ ...fieldsOf(element), instances });
    }
  }
}

export async function* readZapJson(file: ReportFile): AsyncGenerator<Entry> {
  for await (const report of jsonDocuments(file)) {
    // Only recent releases write "created", which has a time zone.
    const generated = stringOf(report.created) ?? stringOf(report["@generated"]);
    yield { scannedAt: instantOf(generated) };
    for (const fields of listOf(report.site).map(objectOf)) {
      const [name, host, port] = [fields["@name"], fields["@host"], fields["@port"]].map(stringOf);
      const site = new Site({ name, host, port }, generated);
      for (const alert of listOf(fields.alerts).filter(Boolean))
        yield* site.results(objectOf(alert));
      yield* site.coverage();
    }
  }
}
