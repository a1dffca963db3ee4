import {
  DUE_NAMES,
  LONGEST_SEARCH,
  MINE,
  TO_DO_KIND_NAMES,
  type ToDoFilter,
  UNASSIGNED,
} from "#domain/to-do";
import { useUrlState } from "#web/lib/use-url-state.ts";

/** The filters in the address. A value that makes no sense is ignored. */
export function useFilter(): ToDoFilter {
  const url = useUrlState();
  const search = url.get("search").replaceAll("\0", "").trim().slice(0, LONGEST_SEARCH);
  return {
    kind: url.oneOf("kind", TO_DO_KIND_NAMES),
    owner: url.oneOf("owner", [MINE, UNASSIGNED]) ?? url.id("owner"),
    due: url.oneOf("due", DUE_NAMES),
    search: search || undefined,
  };
}
