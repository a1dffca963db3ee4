import { type Entry, result, SKIPPED } from "../entries.ts";
import { textAt, type XmlElement } from "../input/element.ts";
import type { ReportFile } from "../input/report-file.ts";
import { xmlElements } from "../input/xml.ts";
import { addressOf } from "../values/address.ts";
import { instantOf } from "../values/dates.ts";
import { plainText } from "../values/html.ts";
import { cvesIn, cweOf, linksIn } from "../values/identifiers.ts";
import { severityNamed } from "../values/severities.ts";
import { labelled, paragraphs } from "../values/text.ts";

function issueResult(issue: XmlElement): Entry {
  const severity = textAt(issue, "severity");
  if (severity?.toLowerCase() === "false positive") return { skipped: SKIPPED.falsePositive };
  const prose = (name: string): string | undefined => plainText(textAt(issue, name));
  const site = addressOf(textAt(issue, "host"));
  const type = textAt(issue, "type");
  const name = textAt(issue, "name");
  const location = textAt(issue, "location") ?? textAt(issue, "path");
  const background = prose("remediationBackground");
  const remedy = prose("remediationDetail");
  return result({
    identity: [type, name, location],
    asset: site?.origin,
    checkId: type ?? name,
    host: site?.host,
    port: site?.port,
    protocol: "tcp",
    location,
    title: name,
    severity: severityNamed(severity),
    cves: cvesIn(textAt(issue, "issueDetail")),
    cwe: cweOf(prose("vulnerabilityClassifications")),
    description: prose("issueBackground"),
    solution: paragraphs(background, remedy),
    references: linksIn(prose("references")),
    evidence: paragraphs(labelled("Confidence", textAt(issue, "confidence")), prose("issueDetail")),
    seenAt: instantOf(issue.parent?.attributes.exportTime),
  });
}

export async function* readBurp(file: ReportFile): AsyncGenerator<Entry> {
  const drop = ["requestresponse", "issueDetailItems", "collaboratorEvent"];
  for await (const element of xmlElements(file.open(), {
    take: ["issues", "issues/issue"],
    drop,
  })) {
    yield element.name === "issue"
      ? issueResult(element)
      : { scannedAt: instantOf(element.attributes.exportTime) };
  }
}
