import { Box, Button, Group, Title } from "@mantine/core";
import { useDisclosure } from "@mantine/hooks";
import type { ComponentType, ReactNode } from "react";
import { Link } from "react-router-dom";
import type { DisplayStatus } from "#domain/common";
import { PATHS } from "#domain/organisations";
import { TestMailButton } from "#web/features/notifications/index.ts";
import { useSession } from "#web/lib/session.ts";
import { together, useLive } from "#web/lib/use-live.ts";
import { Loaded } from "#web/ui/Loaded.tsx";
import { Notice } from "#web/ui/Notice.tsx";
import { Panel, Rows } from "#web/ui/Panel.tsx";
import { ProgressBar } from "#web/ui/ProgressBar.tsx";
import { StatusBadge } from "#web/ui/StatusBadge.tsx";
import { UserText } from "#web/ui/UserText.tsx";
import { FirmDetailsDocument, type FirmFragment } from "./firm-dialogs.generated.ts";
import { BankDialog, type FirmDialogProps, LegalDialog, VatDialog } from "./firm-dialogs.tsx";
import { type ProgressFragment, SetupProgressDocument } from "./steps.generated.ts";
import { STEPS, type StepKey, stepsDone } from "./steps.ts";

const DONE: DisplayStatus = { label: "Done", colour: "green" };
const TO_DO: DisplayStatus = { label: "To do", colour: "grey" };

interface FirmStep {
  noun: string;
  Dialog: ComponentType<FirmDialogProps>;
  saved: (firm: FirmFragment) => (string | null)[];
}

const FIRM_STEPS: Partial<Record<StepKey, FirmStep>> = {
  has_legal_details: {
    noun: "legal details",
    Dialog: LegalDialog,
    saved: (firm) => [
      firm.legal_name,
      firm.company_number,
      firm.registered_address?.replaceAll("\n", ", ") ?? null,
    ],
  },
  has_vat_details: {
    noun: "VAT details",
    Dialog: VatDialog,
    saved: (firm) => [firm.vat_number ?? "Not registered"],
  },
  has_bank_details: {
    noun: "bank details",
    Dialog: BankDialog,
    saved: (firm) => [firm.bank_account_name, firm.bank_sort_code, firm.bank_account_number],
  },
};

const LINKS: Partial<Record<StepKey, { label: string; to: string }>> = {
  has_staff: { label: "Add staff", to: "/settings/people" },
  has_direct_partner: { label: "Add the direct partner", to: `${PATHS.addPartner}?direct=yes` },
  has_client: { label: "Add a client", to: PATHS.addClient },
  has_project: { label: "Choose a client", to: PATHS.clients },
};

interface StepProps {
  step: (typeof STEPS)[number];
  firm: FirmFragment;
  isDone: boolean;
  isNext: boolean;
}

function Step({ step: { key, title, why }, firm, isDone, isNext }: StepProps): ReactNode {
  const [isOpen, dialog] = useDisclosure();
  const form = FIRM_STEPS[key];
  const link = LINKS[key];
  const variant = isNext ? "filled" : "default";
  return (
    <Group component="li" justify="space-between" gap="sm">
      <Box flex="1 1 280px">
        <Group gap="xs" mb={2}>
          <Title order={3}>{title}</Title>
          <StatusBadge status={isDone ? DONE : TO_DO} />
        </Group>
        <UserText c="dimmed">
          {form && isDone ? form.saved(firm).filter(Boolean).join(" · ") : why}
        </UserText>
      </Box>
      {form && (
        <Button variant={variant} onClick={dialog.open}>
          {isDone ? "Change" : "Enter"} {form.noun}
        </Button>
      )}
      {link && !isDone && (
        <Button variant={variant} component={Link} to={link.to}>
          {link.label}
        </Button>
      )}
      {key === "has_test_mail" && <TestMailButton />}
      {form && isOpen && <form.Dialog firm={firm} onClose={dialog.close} />}
    </Group>
  );
}

function Checklist({
  firm,
  progress,
}: {
  firm: FirmFragment;
  progress: ProgressFragment;
}): ReactNode {
  const next = STEPS.find(({ key }) => !progress[key]);
  return (
    <Panel
      flush
      title={next ? "Set up your firm" : "Your firm is set up"}
      aside={<ProgressBar done={stepsDone(progress)} total={STEPS.length} verb="steps done" />}
    >
      <Rows>
        {STEPS.map((step) => (
          <Step
            key={step.key}
            step={step}
            firm={firm}
            isDone={Boolean(progress[step.key])}
            isNext={step === next}
          />
        ))}
      </Rows>
    </Panel>
  );
}

export default function SetupPage(): ReactNode {
  const { isMailDelivered } = useSession();
  const result = together(useLive(SetupProgressDocument, {}), useLive(FirmDetailsDocument, {}));
  return (
    <>
      {!isMailDelivered && (
        <Notice colour="orange" title="Mail reaches only the outbox">
          Nobody receives an invitation until SMTP_URL and MAIL_FROM are set. Meanwhile you can copy
          its link from the Mail tab.
        </Notice>
      )}
      <Loaded result={result}>
        {({ firm_detail: [firm], setup_progress: [progress] }) =>
          firm && progress && <Checklist firm={firm} progress={progress} />
        }
      </Loaded>
    </>
  );
}
