import { Box, Button, Group, Stack, Text } from "@mantine/core";
import { type ReactNode, useState } from "react";
import { type DisplayStatus, formatDateTime, listOf } from "#domain/common";
import { CONSENT_WITHDRAWERS } from "#domain/scan-targets";
import { useScanningProject } from "#web/features/findings/index.ts";
import { useSession } from "#web/lib/session.ts";
import { useAction } from "#web/lib/use-action.ts";
import { useLive } from "#web/lib/use-live.ts";
import { Dialog } from "#web/ui/Dialog.tsx";
import { Loaded } from "#web/ui/Loaded.tsx";
import { Panel, Rows } from "#web/ui/Panel.tsx";
import { Statements } from "#web/ui/Statements.tsx";
import { StatusBadge } from "#web/ui/StatusBadge.tsx";
import { UserText } from "#web/ui/UserText.tsx";
import { ConfirmDialog } from "#web/ui/form/FormDialog.tsx";
import { TargetNames } from "../TargetNames.tsx";
import { ScanConsentsDocument, type ScanConsentsSubscription } from "./ConsentRecord.generated.ts";
import { WithdrawScanConsentDocument } from "./withdraw.generated.ts";

type Consent = ScanConsentsSubscription["scan_consent"][number];

const AT_A_TIME = 10;

function statusOf({ withdrawn_at, covered }: Consent): DisplayStatus {
  if (withdrawn_at) return { label: "Withdrawn", colour: "grey" };
  if (covered.length === 0) return { label: "Targets removed", colour: "grey" };
  return { label: "In force", colour: "green" };
}

function historyOf(consent: Consent): string {
  const { given_by_email, given_at, by_link, withdrawn_at, withdrawn_by_name } = consent;
  const how = by_link ? "by a link mailed to" : "while signed in as";
  const given = `Given on ${formatDateTime(given_at)}, ${how} ${given_by_email}.`;
  if (!withdrawn_at) return given;
  return `${given} Withdrawn on ${formatDateTime(withdrawn_at)} by ${withdrawn_by_name}.`;
}

function ConsentRow({ consent }: { consent: Consent }): ReactNode {
  const { role } = useSession();
  const [open, setOpen] = useState<"read" | "withdraw">();
  const withdraw = useAction(WithdrawScanConsentDocument);
  const close = (): void => setOpen(undefined);
  return (
    <Group component="li" justify="space-between" gap="sm">
      <Box flex="1 1 280px" miw={0}>
        <Group gap="xs" mb={4}>
          <Text size="sm" fw={600}>
            {consent.given_by_name}
          </Text>
          <StatusBadge status={statusOf(consent)} />
        </Group>
        <UserText>{listOf(consent.targets)}</UserText>
        <UserText size="xs" c="dimmed" mt={4}>
          {historyOf(consent)}
        </UserText>
      </Box>
      <Group gap="xs">
        <Button size="xs" variant="subtle" onClick={() => setOpen("read")}>
          What was agreed
        </Button>
        {consent.covered.length > 0 && CONSENT_WITHDRAWERS.includes(role) && (
          <Button size="xs" variant="default" onClick={() => setOpen("withdraw")}>
            Withdraw
          </Button>
        )}
      </Group>
      {open === "read" && (
        <Dialog title="What was agreed" size="xl" onClose={close}>
          <Stack>
            <UserText>{historyOf(consent)}</UserText>
            <TargetNames values={consent.targets} />
            <Statements statements={consent.wording} />
          </Stack>
        </Dialog>
      )}
      {open === "withdraw" && (
        <ConfirmDialog
          dangerous
          title="Withdraw consent"
          description="Its targets will not be scanned until consent is given again, and a scan that is running will be cancelled. Findings stay as they are."
          done="Consent withdrawn"
          run={() => withdraw({ consentId: consent.id })}
          onClose={close}
        />
      )}
    </Group>
  );
}

/** Every consent that the project has had, newest first. */
export function ConsentRecord(): ReactNode {
  const [shown, setShown] = useState(AT_A_TIME);
  const projectId = useScanningProject().project.id;
  const result = useLive(ScanConsentsDocument, { projectId, limit: shown + 1 });
  if (result.data?.scan_consent.length === 0) return null;
  return (
    <Panel flush title="Record of consent">
      <Loaded result={result}>
        {({ scan_consent: consents }) => (
          <Rows>
            {consents.slice(0, shown).map((consent) => (
              <ConsentRow key={consent.id} consent={consent} />
            ))}
            {consents.length > shown && (
              <li>
                <Button size="xs" variant="default" onClick={() => setShown(shown + AT_A_TIME)}>
                  Show earlier
                </Button>
              </li>
            )}
          </Rows>
        )}
      </Loaded>
    </Panel>
  );
}
