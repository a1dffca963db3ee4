import { severityOfScore } from "#domain/findings";
import { type Details, type Entry, result, SKIPPED } from "../entries.ts";
import { portOf } from "../values/address.ts";
import { cvesIn, numberOf, scoreOf } from "../values/identifiers.ts";

/** The quality of detection below which an export hides results, unless it is asked not to. */
export const USUAL_MIN_QOD = 70;

const FALSE_POSITIVE = -1;

interface Test {
  oid: string | undefined;
  host: string | undefined;
  port: string | undefined;
  protocol: string | undefined;
  score: string | undefined;
  quality: string | undefined;
  cves: string | undefined;
  solutionType: string | undefined;
}

/** Results of low quality are an asset of their own, which only an export that shows them covers. */
export function lowQualityAsset(host: string): string {
  return `${host} (low quality of detection)`;
}

/** What both OpenVAS layouts must read alike, so that they give one finding the same key. */
export function openvasResult(test: Test, details: Details): Entry {
  const { oid, host } = test;
  const written = numberOf(test.score) ?? 0;
  if (written === FALSE_POSITIVE) return { skipped: SKIPPED.falsePositive };
  if (written < 0) return { skipped: "Errors and debugging messages from the scanner" };
  const score = scoreOf(test.score);
  const port = portOf(test.port);
  // For "general/tcp", the CSV leaves out the protocol as well as the port.
  const protocol = port ? test.protocol?.toLowerCase() : undefined;
  const isLowQuality = (numberOf(test.quality) ?? USUAL_MIN_QOD) < USUAL_MIN_QOD;
  return result(
    {
      identity: [oid, port, protocol],
      closedBy: host && isLowQuality ? lowQualityAsset(host) : undefined,
      checkId: oid,
      host,
      port,
      protocol,
      severity: score === undefined ? undefined : severityOfScore(score),
      cves: cvesIn(`${test.cves} ${oid}`),
      lacksFix: /^(NoneAvailable|WillNotFix)$/i.test(test.solutionType ?? "") || undefined,
    },
    details,
  );
}
