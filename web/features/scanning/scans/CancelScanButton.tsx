import type { ReactNode } from "react";
import { useScanningProject } from "#web/features/findings/index.ts";
import { useAction } from "#web/lib/use-action.ts";
import { TaskButton } from "#web/ui/TaskButton.tsx";
import { CancelOneScanDocument } from "./CancelScanButton.generated.ts";
import { type Scan, isUnderWay } from "./scan.ts";

export function CancelScanButton({ scan }: { scan: Scan }): ReactNode {
  const { mayChange } = useScanningProject();
  const cancel = useAction(CancelOneScanDocument);
  if (!mayChange || !isUnderWay(scan)) return null;
  return (
    <TaskButton variant="default" w="fit-content" run={() => cancel({ scanId: scan.id })}>
      Cancel {scan.origin === "import" ? "import" : "scan"}
    </TaskButton>
  );
}
