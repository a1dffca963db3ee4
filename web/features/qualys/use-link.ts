import { useScanningProject } from "#web/features/findings/index.ts";
import { type Loadable, useLive } from "#web/lib/use-live.ts";
import { QualysLinkDocument, type QualysLinkSubscription } from "./use-link.generated.ts";

export type QualysLink = QualysLinkSubscription["qualys_link"][number];

export function useQualysLink(): Loadable<QualysLinkSubscription> {
  return useLive(QualysLinkDocument, { projectId: useScanningProject().project.id });
}
