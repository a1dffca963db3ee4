import { useState } from "react";
import type { FindingPage } from "./use-finding-page.ts";

export interface Selection {
  /** The page as it was when the first row was ticked, so that rows hold still. */
  held: FindingPage | undefined;
  ids: string[];
  /** Everything that the filters match, on every page. */
  isEverything: boolean;
  select: (ids: string[], isEverything?: boolean) => void;
}

interface Chosen extends Omit<Selection, "select"> {
  view: string;
}

const NOTHING = { held: undefined, ids: [], isEverything: false };

/** A selection lasts while `view` stays the same, so a change never reaches rows that have gone. */
export function useSelection(view: string, latest: FindingPage | undefined): Selection {
  const [chosen, setChosen] = useState<Chosen>({ view, ...NOTHING });
  if (chosen.view !== view) setChosen({ view, ...NOTHING });
  return {
    ...chosen,
    select(ids, isEverything = false) {
      const held = chosen.held ?? latest;
      setChosen(held && ids.length > 0 ? { view, held, ids, isEverything } : { view, ...NOTHING });
    },
  };
}
