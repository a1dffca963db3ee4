import { Group, Stack, Text } from "@mantine/core";
import { useDisclosure } from "@mantine/hooks";
import { Download, Send } from "lucide-react";
import type { ReactNode } from "react";
import { archiveName, isUnderWay } from "#domain/plus-records";
import { usePlus } from "#web/features/plus/index.ts";
import { download } from "#web/lib/http.ts";
import { useAction } from "#web/lib/use-action.ts";
import { together, useLive } from "#web/lib/use-live.ts";
import { BusyButton } from "#web/ui/BusyButton.tsx";
import { Loaded } from "#web/ui/Loaded.tsx";
import { Panel, Rows } from "#web/ui/Panel.tsx";
import { TaskButton } from "#web/ui/TaskButton.tsx";
import { ConfirmDialog } from "#web/ui/form/FormDialog.tsx";
import { DeliveryRow } from "./DeliveryRow.tsx";
import {
  ArchiveDeliveriesDocument,
  type DeliveryFragment,
  SendPlusArchiveDocument,
  UploadRecipientDocument,
} from "./reviewers.generated.ts";

export const ARCHIVE_CONTENTS =
  "One zip for the certification body: answers, marks, sample proof, results, evidence and report, with a manifest of hashes.";

const NO_ADDRESS =
  "To send it from here, a platform admin sets an upload address under Administration, Plus.";

interface Props {
  recipient: string | undefined;
  latest: DeliveryFragment | undefined;
}

function SendButton({ recipient, latest }: Props): ReactNode {
  const { project, may } = usePlus();
  const [isAsking, dialog] = useDisclosure();
  const sendArchive = useAction(SendPlusArchiveDocument);
  const send = (): Promise<unknown> => sendArchive({ projectId: project.id });
  const look = { leftSection: <Send size={16} aria-hidden />, disabled: !may("handOver") };
  if (latest?.status === "waiting") {
    return (
      <TaskButton {...look} run={send}>
        Try again now
      </TaskButton>
    );
  }
  if (!recipient) return null;
  return (
    <>
      <BusyButton {...look} loading={latest && isUnderWay(latest.status)} onClick={dialog.open}>
        {latest ? "Send again" : "Send archive"}
      </BusyButton>
      {isAsking && (
        <ConfirmDialog
          title="Send archive"
          description={`${recipient} will receive the answers, findings and evidence of ${project.organisation.name}. This cannot be taken back.`}
          done="Archive queued"
          run={send}
          onClose={dialog.close}
        />
      )}
    </>
  );
}

function Controls(props: Props): ReactNode {
  const { project, problem } = usePlus();
  const refusal = problem("handOver");
  const hint = refusal ?? (props.recipient ? undefined : NO_ADDRESS);
  const path = `/api/projects/${project.id}/plus-archive.zip`;
  return (
    <Stack gap="xs" px="lg" pb="lg">
      <Group gap="xs">
        <SendButton {...props} />
        <TaskButton
          variant="default"
          leftSection={<Download size={16} aria-hidden />}
          disabled={refusal !== undefined}
          run={() => download(path, archiveName(project.id))}
        >
          Download archive
        </TaskButton>
      </Group>
      {hint && (
        <Text size="sm" c="dimmed">
          {hint}
        </Text>
      )}
    </Stack>
  );
}

export function ArchivePanel(): ReactNode {
  const { id } = usePlus().project;
  const result = together(
    useLive(UploadRecipientDocument, {}),
    useLive(ArchiveDeliveriesDocument, { id }),
  );
  return (
    <Panel title="Archive" description={ARCHIVE_CONTENTS} flush>
      <Loaded result={result}>
        {({ cep_upload_address: [address], cep_archive_delivery: deliveries }) => (
          <>
            <Controls recipient={address?.recipient} latest={deliveries[0]} />
            {deliveries.length > 0 && (
              <Rows>
                {deliveries.map((delivery) => (
                  <DeliveryRow key={delivery.id} delivery={delivery} />
                ))}
              </Rows>
            )}
          </>
        )}
      </Loaded>
    </Panel>
  );
}
