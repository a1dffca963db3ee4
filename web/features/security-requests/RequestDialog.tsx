import { Button, Group, Stack, Text } from "@mantine/core";
import { type ReactNode, useState } from "react";
import { type Day, formatDate } from "#domain/common";
import {
  FOLLOW_UP,
  REQUEST_SENT,
  type SecurityRequestKind,
  effectOf,
  meanwhile,
  securityRequestInput,
} from "#domain/security-requests";
import { useSecurityAssessment } from "#web/features/security-assessment/index.ts";
import { useAction } from "#web/lib/use-action.ts";
import { Dialog } from "#web/ui/Dialog.tsx";
import { Facts } from "#web/ui/Facts.tsx";
import { Notice } from "#web/ui/Notice.tsx";
import { Form, SubmitButton } from "#web/ui/form/Form.tsx";
import { TextAreaField } from "#web/ui/form/fields.tsx";
import {
  RequestSecurityAuditDocument,
  RequestSecurityRetakeDocument,
} from "./RequestDialog.generated.ts";

const DOCUMENTS = { retake: RequestSecurityRetakeDocument, audit: RequestSecurityAuditDocument };

const INTRODUCTIONS = {
  retake: "A fresh score shows how far you have come.",
  audit: "An auditor checks your answers and evidence, and scores each topic with feedback.",
};

interface Props {
  kind: SecurityRequestKind;
  title: string;
  onClose: () => void;
}

function Sent({ dueOn, onClose }: { dueOn: Day; onClose: () => void }): ReactNode {
  return (
    <Stack>
      <Notice colour="green" role="status" title={REQUEST_SENT}>
        {FOLLOW_UP}
      </Notice>
      <Facts facts={[{ label: "Expect to hear by", value: formatDate(dueOn) }]} />
      <Group justify="flex-end">
        <Button autoFocus onClick={onClose}>
          Done
        </Button>
      </Group>
    </Stack>
  );
}

export function RequestDialog({ kind, title, onClose }: Props): ReactNode {
  const { project, state } = useSecurityAssessment();
  const ask = useAction(DOCUMENTS[kind]);
  const [dueOn, setDueOn] = useState<Day>();
  return (
    <Dialog title={title} onClose={onClose} closeOnClickOutside={false}>
      {dueOn ? (
        <Sent dueOn={dueOn} onClose={onClose} />
      ) : (
        <Form
          schema={securityRequestInput}
          initialValues={{ projectId: project.id, note: "" }}
          onSubmit={async (input) => setDueOn((await ask(input)).sent.dueOn)}
        >
          <Text size="sm">
            {INTRODUCTIONS[kind]} Your request goes to your account manager.{" "}
            {meanwhile(kind, state.stage === "scored")}
          </Text>
          <Notice colour="blue" title="Once it is confirmed">
            {effectOf({ kind, edition: state.edition })}
          </Notice>
          <TextAreaField name="note" label="Message to your account manager (optional)" />
          <Group justify="flex-end" gap="xs">
            <Button variant="default" onClick={onClose}>
              Cancel
            </Button>
            <SubmitButton>Send request</SubmitButton>
          </Group>
        </Form>
      )}
    </Dialog>
  );
}
