import { useUrlState } from "./use-url-state.ts";

export interface OpenRow {
  id: string | undefined;
  open: (id: string) => void;
  close: () => void;
}

/** Keeps the row whose details are showing in ?open=, without leaving the list's page. */
export function useOpenRow(): OpenRow {
  const url = useUrlState();
  const open = (id: string): void => url.set({ open: id, page: url.get("page") });
  return { id: url.id("open"), open, close: () => open("") };
}
