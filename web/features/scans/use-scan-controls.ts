import { useEffect, useRef } from "react";
import { type Loadable, together, useLive, useRead } from "#web/lib/use-live.ts";
import {
  LatestPortalScanDocument,
  type LatestPortalScanSubscription,
  ReadyTargetCountDocument,
  type ReadyTargetCountSubscription,
  ScanReadinessDocument,
  type ScanReadinessQuery,
  ScanScheduleDocument,
  type ScanScheduleSubscription,
} from "./ScanControls.generated.ts";

export type ScanControlsData = LatestPortalScanSubscription &
  ScanScheduleSubscription &
  ReadyTargetCountSubscription &
  ScanReadinessQuery;

export function useScanControls(projectId: number): Loadable<ScanControlsData> {
  const latest = useLive(LatestPortalScanDocument, { projectId });
  const schedule = useLive(ScanScheduleDocument, { projectId });
  const targets = useLive(ReadyTargetCountDocument, { projectId });
  const readiness = useRead(ScanReadinessDocument, { projectId });

  // An action cannot be subscribed to, so it is asked again when the ready targets change.
  const count = targets.data?.scan_target_aggregate.aggregate?.count;
  const counted = useRef(count);
  const { retry: askAgain } = readiness;
  useEffect(() => {
    if (counted.current !== undefined && counted.current !== count) askAgain();
    counted.current = count;
  }, [count, askAgain]);

  return together(together(latest, schedule), together(targets, readiness));
}
