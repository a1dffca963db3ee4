import { useSearchParams } from "react-router-dom";
import { UUID_PATTERN, asPattern } from "#domain/common";

export const PAGE_SIZE = 20;

export interface UrlState {
  get: (name: string) => string;
  /** The parameter's value if it is one of `choices`, since anyone can edit an address. */
  oneOf: <Choice extends string>(name: string, choices: readonly Choice[]) => Choice | undefined;
  /** The same, if it is a UUID. */
  id: (name: string) => string | undefined;
  /** An empty value removes its parameter. Changing a filter returns to the first page. */
  set: (changes: Record<string, string>, options?: { replace: boolean }) => void;
  page: number;
  /** Variables for a paged query. */
  paging: { limit: number; offset: number };
}

/** Keeps a list's filters in the address, so that Back, reload and a pasted link all work. */
export function useUrlState(): UrlState {
  const [parameters, setParameters] = useSearchParams();
  const page = Number(/^[1-9]\d{0,5}$/.exec(parameters.get("page") ?? "")?.[0] ?? 1);
  return {
    get: (name) => parameters.get(name) ?? "",
    oneOf: (name, choices) => choices.find((choice) => choice === parameters.get(name)),
    id: (name) => UUID_PATTERN.exec(parameters.get(name) ?? "")?.[0],
    set(changes, options) {
      // From the address itself, since a change made just before may not have rendered yet.
      const latest = new URLSearchParams(location.search);
      const merged = { ...Object.fromEntries(latest), page: "", ...changes };
      const kept = Object.entries(merged).filter(([, value]) => value !== "");
      setParameters(kept, { preventScrollReset: true, ...options });
    },
    page,
    paging: { limit: PAGE_SIZE, offset: (page - 1) * PAGE_SIZE },
  };
}

/** An _ilike pattern that finds the text as typed, wildcards and all. */
export function containing(text: string): string {
  return asPattern(text.trim());
}

/** A project id from the address. Anything else becomes an id that no project has. */
export function toProjectId(text: string | undefined): number {
  return /^\d{1,9}$/.test(text ?? "") ? Number(text) : 0;
}
