import { useUrlState } from "./use-url-state.ts";

export type Direction = "asc_nulls_last" | "desc_nulls_last";

export interface Sorting {
  key: string;
  isDescending: boolean;
  /** A key, with a leading "-" for descending. */
  choose: (sort: string) => void;
}

/** Keeps a list's order in ?sort=, and gives the `order_by` entry that the server sorts by. */
export function useSorting<Order>(
  orders: Record<string, (direction: Direction) => Order>,
  initial: string,
): Sorting & { orderBy: Order[] } {
  const url = useUrlState();
  const choices = Object.keys(orders).flatMap((key) => [key, `-${key}`]);
  const sort = url.oneOf("sort", choices) ?? initial;
  const isDescending = sort.startsWith("-");
  const key = isDescending ? sort.slice(1) : sort;
  const order = orders[key]?.(isDescending ? "desc_nulls_last" : "asc_nulls_last");
  return {
    key,
    isDescending,
    orderBy: order ? [order] : [],
    choose: (chosen) => url.set({ sort: chosen === initial ? "" : chosen }),
  };
}
