import { subDays } from "date-fns/subDays";
import { loadEvidence } from "#actions/evidence";
import { type Papers, loadPapers, readinessOf, recordReadiness } from "#actions/readiness";
import { type Day, dayOf, daysBetween } from "#domain/common";
import type { Evidence, Fact } from "#domain/evidence";
import type { Demo } from "./demo.ts";

/** Those with weeks of evidence. The others get their first day from the jobs that are queued. */
const WITH_HISTORY = [
  "Bramley Logistics",
  "Elmstead Housing",
  "Fenwick Architects",
  "Netherby Engineering",
  "Oakhurst Care",
];

/** When Netherby and Oakhurst were certified. */
const FIRST_DAYS_AGO = 45;

function evidenceBy(evidence: Evidence, day: Day): Evidence {
  const known = <Item extends Fact>(facts: Item[]): Item[] => facts.filter(({ on }) => on <= day);
  return {
    scans: known(evidence.scans),
    fixes: known(evidence.fixes),
    unsupportedSoftware: known(evidence.unsupportedSoftware),
    openServices: known(evidence.openServices),
    defaultPasswords: known(evidence.defaultPasswords),
    devices: known(evidence.devices),
    collectors: known(evidence.collectors),
    plusTests: known(evidence.plusTests),
    supportTable: evidence.supportTable,
  };
}

function papersBy(papers: Papers, day: Day): Papers {
  const sentOn = papers.submission?.markedOn ?? papers.submission?.submittedOn;
  return sentOn && sentOn > day ? { certificates: [] } : papers;
}

/**
 * Puts each day since the last recorded one through the real rules, up to `lastDaysAgo`. A scan
 * replaces what the one before it found, so call this before each.
 */
export async function replayReadiness(
  demo: Demo,
  organisationId: string,
  lastDaysAgo: number,
  firstDaysAgo = FIRST_DAYS_AGO,
): Promise<void> {
  const context = await demo.as("admin@demo.test", lastDaysAgo);
  const latest = await context.tx
    .selectFrom("readiness")
    .select("evaluated_on")
    .where("organisation_id", "=", organisationId)
    .executeTakeFirst();
  const days = latest
    ? daysBetween(latest.evaluated_on, context.today)
    : firstDaysAgo - lastDaysAgo + 1;
  if (days <= 0) return;
  const papers = await loadPapers(context, organisationId);
  const evidence = await loadEvidence(context, organisationId);
  for (let back = days - 1; back >= 0; back -= 1) {
    const now = subDays(context.now, back);
    const today = dayOf(now);
    const readiness = readinessOf(papersBy(papers, today), evidenceBy(evidence, today), today);
    await recordReadiness({ ...context, caller: undefined, now, today }, organisationId, readiness);
  }
}

export async function seedReadiness(demo: Demo): Promise<void> {
  for (const name of WITH_HISTORY) await replayReadiness(demo, await demo.organisationId(name), 0);
}
