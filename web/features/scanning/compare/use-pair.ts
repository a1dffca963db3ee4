import { type Loadable, useRead } from "#web/lib/use-live.ts";
import { useUrlState } from "#web/lib/use-url-state.ts";
import type { ScanFilter } from "../scans/filters.ts";
import { toScanNumber } from "../scans/scan.ts";
import { type ComparableScanFragment, ScansToCompareDocument } from "./ComparePage.generated.ts";

export type ComparableScan = ComparableScanFragment;

export interface Choice {
  chosen: ComparableScan | undefined;
  /** The most recent scans, and the chosen one however old it is. */
  options: ComparableScan[];
}

/** The scan that a parameter of the address names, or else the newest that is `preferred`. */
function useChoice(name: string, where: ScanFilter, preferred: ScanFilter): Loadable<Choice> {
  const number = toScanNumber(useUrlState().get(name));
  const wanted = number === undefined ? preferred : { number: { _eq: number } };
  const { data, ...rest } = useRead(ScansToCompareDocument, { where, wanted });
  if (!data) return { data, ...rest };
  const [chosen = data.recent[0]] = data.wanted;
  const isListed = !chosen || data.recent.some(({ id }) => id === chosen.id);
  return { data: { chosen, options: isListed ? data.recent : [...data.recent, chosen] }, ...rest };
}

function finishedIn(projectId: number): ScanFilter {
  return {
    project_id: { _eq: projectId },
    state: { _eq: "succeeded" },
    source: { _is_null: false },
  };
}

export function useLaterScan(projectId: number): Loadable<Choice> {
  return useChoice("later", finishedIn(projectId), {});
}

/** Only scans of one source name their findings alike, so no others are offered. */
export function useEarlierScan(projectId: number, later: ComparableScan): Loadable<Choice> {
  const where = {
    ...finishedIn(projectId),
    source: { _eq: later.source },
    _or: [
      { scanned_at: { _lt: later.scanned_at } },
      { scanned_at: { _eq: later.scanned_at }, number: { _lt: later.number } },
    ],
  };
  // A device's report bears the device's name, and says nothing about any other device.
  const preferred = later.origin === "collector" ? { name: { _eq: later.name } } : {};
  return useChoice("earlier", where, preferred);
}
