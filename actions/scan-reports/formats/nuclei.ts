import { type Entry, result } from "../entries.ts";
import { type JsonObject, objectOf, stringOf, stringsOf } from "../input/json-values.ts";
import { jsonValues } from "../input/json.ts";
import { unreadable } from "../input/refusals.ts";
import type { ReportFile } from "../input/report-file.ts";
import { addressOf, hostOf, portOf } from "../values/address.ts";
import { instantOf } from "../values/dates.ts";
import { cvesIn, cvss3VectorIn, cweOf, linksIn, scoreOf } from "../values/identifiers.ts";
import { severityNamed } from "../values/severities.ts";

/** What a template with one of these in its id or tags extracts is the secret itself. */
const ABOUT_SECRETS =
  /token|secret|credential|creds|passw|default-login|exposure|cookie|\bkeys?\b/i;

function matchResult(match: JsonObject, template: string): Entry {
  if (match["matcher-status"] === false) return { skipped: "Templates that did not match" };
  const info = objectOf(match.info);
  const classification = objectOf(info.classification);
  const matcher = stringOf(
    match["matcher-name"] || match["extractor-name"] || match.matcher_name || match.extractor_name,
  );
  const matchedAt = stringOf(match["matched-at"] ?? match.matched);
  const address = addressOf(matchedAt);
  const name = stringOf(info.name) ?? template;
  const ownCve = /^CVE-\d+-\d+$/i.test(template) ? [template] : [];
  const cvss3Vector = cvss3VectorIn(stringOf(classification["cvss-metrics"]));
  const isSecret = ABOUT_SECRETS.test([template, ...stringsOf(info.tags)].join(" "));
  const extracted = stringsOf(match["extracted-results"] ?? match.extracted_results);
  return result({
    identity: [template, matcher, matchedAt],
    checkId: template,
    host: hostOf(stringOf(match.host)) ?? address?.host,
    port: address?.port ?? portOf(stringOf(match.port)),
    location: matchedAt,
    title: matcher ? `${name} (${matcher})` : name,
    severity: severityNamed(stringOf(info.severity) ?? stringOf(match.severity)) ?? "informational",
    category: stringOf(match.type),
    cves: cvesIn([...stringsOf(classification["cve-id"]), ...ownCve].join()),
    cwe: cweOf(stringsOf(classification["cwe-id"])[0]),
    // The score may be of any version, and only the vector says which.
    cvss3Score: cvss3Vector ? scoreOf(stringOf(classification["cvss-score"])) : undefined,
    cvss3Vector,
    description: stringOf(info.description),
    impact: stringOf(info.impact),
    solution: stringOf(info.remediation),
    references: linksIn(stringsOf(info.reference).join(" ")),
    evidence: isSecret ? undefined : extracted.join("\n"),
    seenAt: instantOf(stringOf(match.timestamp)),
  });
}

export async function* readNuclei(file: ReportFile): AsyncGenerator<Entry> {
  let number = 0;
  for await (const value of jsonValues(file.open())) {
    number += 1;
    const match = objectOf(value);
    const template = stringOf(match["template-id"] ?? match.templateID);
    if (!template)
      throw unreadable(`Entry ${number} is not a Nuclei result: it has no template-id.`);
    yield matchResult(match, template);
  }
}
