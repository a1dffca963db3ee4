import { findingHostsOf } from "#domain/scan-targets";
import { withFilter } from "#domain/findings";
import { useScanningProject } from "#web/features/findings/index.ts";
import { type Loadable, useLive } from "#web/lib/use-live.ts";
import { ScanTargetsDocument, type ScanTargetsSubscription } from "./use-targets.generated.ts";

export type ListedTarget = ScanTargetsSubscription["scan_target"][number];

export interface TargetDialogProps {
  target: ListedTarget;
  onClose: () => void;
}

/** All of the project's targets, of which there can be only a few hundred. */
export function useTargets(): Loadable<ScanTargetsSubscription> {
  return useLive(ScanTargetsDocument, { projectId: useScanningProject().project.id });
}

export function useFindingsPath(target: ListedTarget): string {
  const host = findingHostsOf(target).join(",");
  return withFilter(useScanningProject().pathTo("/findings"), { host });
}
