import { Button, Group, Stack, Text } from "@mantine/core";
import { type ReactNode, useState } from "react";
import { Link } from "react-router-dom";
import { formatDateTime } from "#domain/common";
import { isUnderWay } from "#domain/findings";
import { useScanningProject } from "#web/features/findings/index.ts";
import { useLive } from "#web/lib/use-live.ts";
import { Dialog } from "#web/ui/Dialog.tsx";
import { Loaded } from "#web/ui/Loaded.tsx";
import { Notice } from "#web/ui/Notice.tsx";
import { Titled } from "#web/ui/Titled.tsx";
import { ScanStanding } from "../scans/ScanStanding.tsx";
import { OneScanDocument } from "../scans/scan.generated.ts";
import { type Scan, scanTime, sourceLabel } from "../scans/scan.ts";
import { ImportForm } from "./ImportForm.tsx";
import type { Receipt } from "./use-report-upload.ts";

function Imported({ scan, isRepeat }: { scan: Scan; isRepeat: boolean }): ReactNode {
  const hasSucceeded = scan.state === "succeeded";
  if (isRepeat && hasSucceeded) {
    return (
      <Notice role="status" colour="blue" title="This file has been imported already">
        It came in as {scan.name} on {formatDateTime(scan.created_at)}, so nothing has changed.
      </Notice>
    );
  }
  return (
    <>
      {hasSucceeded && <Notice role="status" colour="green" title="Report imported" />}
      {!isUnderWay(scan) && (
        <Titled
          title={scan.name}
          details={[sourceLabel(scan), hasSucceeded && `Scanned ${scanTime(scan)}`]}
        />
      )}
      <ScanStanding scan={scan} />
      {isUnderWay(scan) && (
        <Text size="sm" c="dimmed">
          {isRepeat && "This file is being imported already. "}
          You can close this, and the import will carry on.
        </Text>
      )}
    </>
  );
}

interface FollowProps {
  receipt: Receipt;
  onAnother: () => void;
  onClose: () => void;
}

function FollowImport({
  receipt: { scanId, isRepeat },
  onAnother,
  onClose,
}: FollowProps): ReactNode {
  const { pathTo } = useScanningProject();
  return (
    <Stack>
      <Loaded result={useLive(OneScanDocument, { where: { id: { _eq: scanId } } })}>
        {({ project_scans: [scan] }) => scan && <Imported scan={scan} isRepeat={isRepeat} />}
      </Loaded>
      <Group justify="flex-end" gap="xs">
        <Button variant="default" onClick={onAnother}>
          Import another
        </Button>
        <Button
          variant="default"
          component={Link}
          to={pathTo(`/scans/${scanId}`)}
          onClick={onClose}
        >
          See details
        </Button>
        {/* The button that had the focus has just gone. */}
        <Button autoFocus onClick={onClose}>
          Done
        </Button>
      </Group>
    </Stack>
  );
}

/** Takes a report, and then follows its import. */
export function ImportDialog({ onClose }: { onClose: () => void }): ReactNode {
  const [receipt, setReceipt] = useState<Receipt>();
  return (
    <Dialog title="Import a report" onClose={onClose} closeOnClickOutside={false} size="lg">
      {receipt ? (
        <FollowImport receipt={receipt} onAnother={() => setReceipt(undefined)} onClose={onClose} />
      ) : (
        <ImportForm onSent={setReceipt} onClose={onClose} />
      )}
    </Dialog>
  );
}
