import { type Day, countOf, formatDate, plusDays, weekdayOf } from "#domain/common";

const MOST_IN_DIGEST = 20;

/** The Monday of the last week that has ended. */
export function digestWeek(today: Day): Day {
  const daysSinceMonday = (weekdayOf(today) + 6) % 7;
  return plusDays(today, -daysSinceMonday - 7);
}

export interface DigestEntry {
  title: string;
  /** The reader's own assets that it affects. */
  assets: number;
  /** For a partner, the clients that it affects. */
  clients: number;
}

function isAffecting({ assets, clients }: DigestEntry): boolean {
  return assets + clients > 0;
}

function lineOf(entry: DigestEntry): string {
  const { title, assets, clients } = entry;
  if (!isAffecting(entry)) return `- ${title}`;
  const reach = [
    assets > 0 && `${assets} of your assets`,
    clients > 0 && `${clients} of your clients`,
  ];
  return `- ${title} (affects ${reach.filter(Boolean).join(" and ")})`;
}

/** What affects the reader comes first. It never says "not affected", as they may have no scans. */
export function digestOf(week: Day, entries: DigestEntry[]): { subject: string; body: string } {
  const affecting = entries.filter(isAffecting);
  const ordered = [...affecting, ...entries.filter((entry) => !isAffecting(entry))];
  const lines = ordered.slice(0, MOST_IN_DIGEST).map(lineOf);
  if (ordered.length > lines.length) lines.push(`- and ${ordered.length - lines.length} more`);

  const reports = countOf(entries.length, "threat report");
  const whom = entries.some(({ clients }) => clients > 0) ? "you or your clients" : "you";
  const verb = affecting.length === 1 ? "affects" : "affect";
  const warning = affecting.length > 0 ? `: ${affecting.length} ${verb} ${whom}` : "";
  const period = `from ${formatDate(week)} to ${formatDate(plusDays(week, 6))}`;
  return {
    subject: `${reports} last week${warning}`,
    body: `Published ${period}:\n\n${lines.join("\n")}`,
  };
}
