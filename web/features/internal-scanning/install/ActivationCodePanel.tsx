import { Button, Code, Group, Text } from "@mantine/core";
import { type ReactNode, useState } from "react";
import { formatDate, formatDateTime } from "#domain/common";
import { SYSTEMS, type System } from "#domain/internal-scanning";
import { useScanningProject } from "#web/features/findings/index.ts";
import { useSession } from "#web/lib/session.ts";
import { useAction } from "#web/lib/use-action.ts";
import { useLive } from "#web/lib/use-live.ts";
import { CopyButton } from "#web/ui/CopyButton.tsx";
import { Facts } from "#web/ui/Facts.tsx";
import { Loaded } from "#web/ui/Loaded.tsx";
import { Panel } from "#web/ui/Panel.tsx";
import { TaskButton } from "#web/ui/TaskButton.tsx";
import { ConfirmDialog } from "#web/ui/form/FormDialog.tsx";
import {
  ActivationCodesDocument,
  type ActivationCodesSubscription,
  IssueActivationCodeDocument,
  RevealActivationCodeDocument,
  RevokeActivationCodeDocument,
} from "./ActivationCodePanel.generated.ts";

type CodeRow = ActivationCodesSubscription["activation_code"][number];

function CodeFacts({ row }: { row: CodeRow }): ReactNode {
  const created = `${formatDate(new Date(row.created_at))}, by ${row.created_by_name}`;
  const used = row.last_used_at ? formatDateTime(row.last_used_at) : "Never";
  return (
    <Facts
      facts={[
        { label: "Created", value: created },
        { label: "Last used", value: used },
      ]}
    />
  );
}

function Controls({ system, row }: { system: System; row: CodeRow | undefined }): ReactNode {
  const target = { projectId: useScanningProject().project.id, system };
  const issue = useAction(IssueActivationCodeDocument);
  const reveal = useAction(RevealActivationCodeDocument);
  const revoke = useAction(RevokeActivationCodeDocument);
  const [shown, setShown] = useState<{ codeId: string; code: string }>();
  const [asking, setAsking] = useState<"Replace" | "Revoke">();
  const create = async (): Promise<void> => setShown((await issue(target)).issueActivationCode);
  const show = async (): Promise<void> => setShown((await reveal(target)).revealActivationCode);
  const code = row && shown?.codeId === row.id ? shown.code : undefined;
  return (
    <>
      {code && (
        <Code fz="sm" p="xs" style={{ wordBreak: "break-all" }}>
          {code}
        </Code>
      )}
      {!row && <TaskButton run={create}>Create code</TaskButton>}
      {row && !code && <TaskButton run={show}>Show code</TaskButton>}
      {code && <CopyButton text={code}>Copy code</CopyButton>}
      {row && (
        <Group gap="xs" grow>
          {(["Replace", "Revoke"] as const).map((verb) => (
            <Button key={verb} variant="default" onClick={() => setAsking(verb)}>
              {verb}
            </Button>
          ))}
        </Group>
      )}
      {asking && (
        <ConfirmDialog
          title={`${asking} code`}
          description="Devices that use the present code cannot report until they have a new one."
          done={asking === "Replace" ? "Code replaced" : "Code revoked"}
          dangerous
          run={asking === "Replace" ? create : () => revoke(target)}
          onClose={() => setAsking(undefined)}
        />
      )}
    </>
  );
}

export function ActivationCodePanel({ system }: { system: System }): ReactNode {
  const { project } = useScanningProject();
  const { impersonatorName } = useSession();
  return (
    <Panel
      title="Activation code"
      description={`For every ${SYSTEMS[system].label} device here. Anyone who has it can send reports, so treat it like a password.`}
    >
      <Loaded result={useLive(ActivationCodesDocument, { projectId: project.id })}>
        {({ activation_code: rows }) => {
          const row = rows.find((each) => each.system === system);
          return (
            <>
              {row && <CodeFacts row={row} />}
              {impersonatorName ? (
                <Text size="sm">You cannot see or change it while acting as someone else.</Text>
              ) : (
                <Controls system={system} row={row} />
              )}
            </>
          );
        }}
      </Loaded>
    </Panel>
  );
}
