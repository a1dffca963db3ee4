/** In the order read, so that a merge is known before its alerts move. Each has its own cursor. */
export const GRAPH_LISTS = {
  incidents: {
    path: "/v1.0/security/incidents",
    permission: "SecurityIncident.Read.All",
    options: ["$expand=alerts"],
  },
  alerts: { path: "/v1.0/security/alerts_v2", permission: "SecurityAlert.Read.All", options: [] },
} as const;

export type GraphList = keyof typeof GRAPH_LISTS;

export const GRAPH_LIST_NAMES = Object.keys(GRAPH_LISTS) as GraphList[];

export const POLL_EVERY_MINUTES = 5;
/** How far back a new connection reads. */
export const FIRST_POLL_DAYS = 7;
/** Graph can show a change some time after its date, and its clock is not ours. */
const OVERLAP_MINUTES = 15;

/** It sets no `$top`, which some of Graph's security lists take as a total and not a page size. */
export function changesPath(list: GraphList, readTo: Date): string {
  const { path, options } = GRAPH_LISTS[list];
  const since = new Date(readTo.getTime() - OVERLAP_MINUTES * 60_000).toISOString();
  const filter = `$filter=${encodeURIComponent(`lastUpdateDateTime ge ${since}`)}`;
  return `${path}?${[filter, ...options].join("&")}`;
}

/** The token goes wherever a link leads, so it must lead to Graph and nowhere else. */
export function isLinkWithin(origin: string, link: string): boolean {
  if (!URL.canParse(link)) return false;
  const url = new URL(link);
  return url.href.startsWith(`${origin}/`);
}

const LONGEST_REST_SECONDS = 6 * 60 * 60;

/** `Retry-After` is seconds or a date. Without one, the wait doubles with each try. */
export function secondsToWait(retryAfter: string | null, tries: number, now: Date): number {
  const text = retryAfter?.trim() ?? "";
  const untilDate = text.endsWith("GMT") ? (Date.parse(text) - now.getTime()) / 1000 : NaN;
  const asked = /^\d+$/.test(text) ? Number(text) : Math.ceil(untilDate);
  if (Number.isNaN(asked)) return 2 ** tries;
  return Math.min(Math.max(asked, 0), LONGEST_REST_SECONDS);
}
