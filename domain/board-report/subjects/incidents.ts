import { countOf, formatCount, joined } from "#domain/common";
import type { IncidentFacts } from "../facts.ts";
import { type Month, type Period, monthsAfter } from "../months.ts";
import { type Ask, type Verdict, ask, notHeld, theCountOf } from "../verdict.ts";

export function incidentsOpenedIn({ months }: IncidentFacts, month: Month): number {
  return months.find((each) => each.month === month)?.opened ?? 0;
}

export function alertsIn({ months }: IncidentFacts, month: Month): number {
  return months.find((each) => each.month === month)?.alerts ?? 0;
}

/** Whether anything shows that the company was being watched, so that a zero means something. */
export function wasMonitoredIn(facts: IncidentFacts, month: Month): boolean {
  return alertsIn(facts, month) + incidentsOpenedIn(facts, month) > 0;
}

export function hasIncidentResults(facts: IncidentFacts, month: Month): boolean {
  return wasMonitoredIn(facts, month) || facts.open + facts.resolved > 0;
}

function withoutResults({ cover, sources }: IncidentFacts): Verdict {
  if (cover !== "held")
    return notHeld(cover, {
      service: "Monitoring",
      consequence: "an attack would not show here",
      instead: "would notice an attack",
    });
  if (sources.length === 0) {
    return {
      level: "unknown",
      label: "Not connected",
      summary: "Monitoring has been bought, but nothing is connected, so an attack would not show.",
      asks: [ask("soon", "A date for connecting the monitoring that is being paid for.")],
    };
  }
  return {
    level: "unknown",
    label: "Silent",
    summary: "No alert of any kind arrived. That may mean a quiet month, or a broken connection.",
    asks: [ask("soon", "A test to show that monitoring is working, since it has been silent.")],
  };
}

function changeOf(facts: IncidentFacts, { month, isPartial }: Period): string | undefined {
  const count = incidentsOpenedIn(facts, month);
  const monthBefore = monthsAfter(month, -1);
  const before = incidentsOpenedIn(facts, monthBefore);
  if (count === before || !wasMonitoredIn(facts, month)) return undefined;
  const opened = `Monitoring raised ${countOf(count, "incident")}${isPartial ? " so far" : ""}`;
  return wasMonitoredIn(facts, monthBefore)
    ? `${opened}, against ${formatCount(before)} the month before.`
    : `${opened}. It sent nothing the month before.`;
}

function asksOf({ openSerious, confirmed }: IncidentFacts, quietSources: number): Ask[] {
  const asks: Ask[] = [];
  if (openSerious > 0) {
    const incidents = theCountOf(openSerious, "critical or high incident");
    asks.push(ask("now", `A briefing on ${incidents} still open.`));
  }
  if (confirmed > 0) {
    const attacks = theCountOf(confirmed, "confirmed attack");
    asks.push(ask("soon", `The lessons of ${attacks}, and whether anyone had to be told.`));
  }
  if (quietSources > 0) {
    asks.push(ask("soon", `A check of ${theCountOf(quietSources, "source")} not sending alerts.`));
  }
  return asks;
}

export function judgeIncidents(facts: IncidentFacts, period: Period): Verdict {
  if (!hasIncidentResults(facts, period.month)) return withoutResults(facts);
  const { cover, sources, open, openSerious, confirmed } = facts;
  const isHeld = cover === "held";
  const quiet = isHeld ? sources.filter(({ health }) => !["heard", "off"].includes(health)) : [];
  const isSilent =
    !wasMonitoredIn(facts, period.month) || sources.every(({ health }) => health !== "heard");
  const summary = joined(
    " ",
    `${countOf(incidentsOpenedIn(facts, period.month), "incident")} opened,`,
    `${formatCount(confirmed)} confirmed as malicious, and ${formatCount(open)} still open.`,
    !isHeld && "Monitoring has ended.",
    isHeld && isSilent && "Monitoring has gone silent.",
    !isSilent && quiet.length > 0 && `${countOf(quiet.length, "source")} sent nothing lately.`,
  );
  const words = { summary, change: changeOf(facts, period), asks: asksOf(facts, quiet.length) };
  if (openSerious > 0) return { level: "bad", label: "Serious, open", ...words };
  if (confirmed > 0) return { level: "attention", label: "Attack found", ...words };
  if (!isHeld) return { level: "unknown", label: "Ended", ...words };
  if (isSilent) return { level: "unknown", label: "Silent", ...words };
  if (quiet.length > 0) return { level: "unknown", label: "Partly silent", ...words };
  if (open > 0) return { level: "fair", label: "Some open", ...words };
  return { level: "good", label: "None open", ...words };
}
