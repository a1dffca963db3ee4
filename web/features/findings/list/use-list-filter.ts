import { type FindingFilter, type StatusChoice, readFindingFilter } from "#domain/findings";
import { useUrlState } from "#web/lib/use-url-state.ts";

export interface ListFilter {
  /** What the page holds the list to. */
  fixed: FindingFilter;
  /** What the user has added, in the address. */
  chosen: FindingFilter;
  usualStatus: StatusChoice;
  applied: FindingFilter;
}

export function useListFilter(fixed: FindingFilter): ListFilter {
  const url = useUrlState();
  // What a scan reported stays the same, whatever has been done about it since.
  const usualStatus = fixed.seenIn || fixed.fixedIn ? "all" : "open";
  const chosen = readFindingFilter((name) => {
    const isUsual = name === "status" && url.get(name) === usualStatus;
    return name in fixed || isUsual ? "" : url.get(name);
  });
  return { fixed, chosen, usualStatus, applied: { status: usualStatus, ...chosen, ...fixed } };
}
