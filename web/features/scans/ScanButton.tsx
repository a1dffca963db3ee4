import { Radar, RotateCw } from "lucide-react";
import type { ReactNode } from "react";
import { useScanningProject } from "#web/features/findings/index.ts";
import { useAction } from "#web/lib/use-action.ts";
import { TaskButton } from "#web/ui/TaskButton.tsx";
import { RetryScanDocument, StartScanDocument } from "./ScanButton.generated.ts";

interface Props {
  /** After a scan that did not finish. It never uses up the month. */
  isRetry: boolean;
  /** The id of whatever says why it cannot be pressed. */
  blockedBy?: string;
}

export function ScanButton({ isRetry, blockedBy }: Props): ReactNode {
  const { project } = useScanningProject();
  const start = useAction(StartScanDocument);
  const retry = useAction(RetryScanDocument);
  const Icon = isRetry ? RotateCw : Radar;
  return (
    <TaskButton
      run={() => (isRetry ? retry : start)({ projectId: project.id })}
      leftSection={<Icon size={16} aria-hidden />}
      disabled={blockedBy !== undefined}
      aria-describedby={blockedBy}
    >
      {isRetry ? "Retry scan" : "Scan now"}
    </TaskButton>
  );
}
