import { Button, Text } from "@mantine/core";
import { useDisclosure } from "@mantine/hooks";
import { FileSpreadsheet } from "lucide-react";
import type { ReactNode } from "react";
import { countOf, formatDateTime } from "#domain/common";
import { describeCounts } from "#domain/imports";
import { useAction } from "#web/lib/use-action.ts";
import { useLive } from "#web/lib/use-live.ts";
import { DataTable } from "#web/ui/DataTable.tsx";
import { EmptyState } from "#web/ui/EmptyState.tsx";
import { Loaded } from "#web/ui/Loaded.tsx";
import { Panel } from "#web/ui/Panel.tsx";
import { ProgressBar } from "#web/ui/ProgressBar.tsx";
import { UserText } from "#web/ui/UserText.tsx";
import { ConfirmDialog } from "#web/ui/form/FormDialog.tsx";
import {
  InviteImportedContactsDocument,
  type PastImportFragment,
  PastImportsDocument,
} from "./PastImports.generated.ts";

function Invitations({ past }: { past: PastImportFragment }): ReactNode {
  const [isAsking, dialog] = useDisclosure();
  const invite = useAction(InviteImportedContactsDocument);
  const { id: importId, contact_count: total } = past;
  const waiting = past.progress?.uninvited_count ?? 0;
  const contacts = countOf(waiting, "contact");
  let state: ReactNode = total > 0 && "None waiting";
  if (past.is_inviting) state = <ProgressBar done={total - waiting} total={total} verb="invited" />;
  else if (waiting > 0) {
    state = (
      <Button size="xs" onClick={dialog.open}>
        Invite {contacts}
      </Button>
    );
  }
  return (
    <>
      {state}
      {isAsking && (
        <ConfirmDialog
          title="Send invitations"
          description={`${contacts} will be mailed a link on which to choose a password.`}
          done="The invitations are on their way"
          run={() => invite({ importId })}
          onClose={dialog.close}
        />
      )}
    </>
  );
}

function source(past: PastImportFragment): ReactNode {
  return (
    <div>
      <UserText fw={600}>{past.file_name}</UserText>
      <Text size="xs" c="dimmed">
        {past.created_by_name}, {formatDateTime(past.created_at)}
      </Text>
    </div>
  );
}

function additions(past: PastImportFragment): string {
  const { client_count: client, contact_count: contact, certificate_count: certificate } = past;
  return describeCounts({ client, contact, certificate });
}

export function PastImports({ partnerId }: { partnerId: string }): ReactNode {
  return (
    <Panel
      title="Recent imports"
      description="Invite contacts together here, or one by one from each client's page."
      flush
    >
      <Loaded result={useLive(PastImportsDocument, { partnerId })}>
        {({ client_import: rows }) => (
          <DataTable
            label="Recent imports"
            rows={rows}
            empty={<EmptyState level={3} icon={FileSpreadsheet} title="No imports yet" />}
            columns={[
              { label: "File", cell: source },
              { label: "Added", cell: additions },
              { label: "Invitations", align: "end", cell: (past) => <Invitations past={past} /> },
            ]}
          />
        )}
      </Loaded>
    </Panel>
  );
}
