import { SOURCES } from "#domain/findings";
import type { Direction } from "#web/lib/use-sorting.ts";
import { containing, useUrlState } from "#web/lib/use-url-state.ts";
import type { ScanListSubscriptionVariables as Variables } from "./ScanList.generated.ts";
import { SCAN_ORIGINS, SCAN_STATES, type Scan } from "./scan.ts";

export type ScanFilter = Variables["where"];

type Order = Exclude<Variables["order"], unknown[]>;

export const FILTERS = ["search", "state", "origin", "source"];

export const ORDERS: Record<string, (direction: Direction) => Order> = {
  name: (direction) => ({ name: direction }),
  // A number is never null, and the plain direction is the one that its index serves.
  started: (direction) => ({ number: direction === "asc_nulls_last" ? "asc" : "desc" }),
  scanned: (direction) => ({ scanned_at: direction }),
};

export function useScanFilter(): ScanFilter {
  const url = useUrlState();
  const state = url.oneOf("state", Object.keys(SCAN_STATES) as Scan["state"][]);
  const origin = url.oneOf("origin", Object.keys(SCAN_ORIGINS) as Scan["origin"][]);
  const source = url.oneOf("source", SOURCES);
  return {
    ...(state && { state: { _eq: state } }),
    ...(origin && { origin: { _eq: origin } }),
    ...(source && { source: { _eq: source } }),
    ...(url.get("search") && { name: { _ilike: containing(url.get("search")) } }),
  };
}
