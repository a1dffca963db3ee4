import { Box, Group, Text } from "@mantine/core";
import type { ReactNode } from "react";
import {
  type CheckedProof,
  type ProofCheck,
  proofFileUrls,
  proofInput,
  proofRecordName,
  proofText,
} from "#domain/scan-targets";
import { post } from "#web/lib/http.ts";
import { toastSuccess } from "#web/lib/toast.ts";
import { CopyButton } from "#web/ui/CopyButton.tsx";
import { UserText } from "#web/ui/UserText.tsx";
import { Form, SubmitButton } from "#web/ui/form/Form.tsx";
import type { TargetDialogProps } from "../use-targets.ts";

const WORDS = {
  dns: { how: "Add a TXT record to the domain's DNS.", place: "Name", text: "Value" },
  file: {
    how: "Publish a plain text file with this line in it. Targets on the same site can have a line each.",
    place: "Address",
    text: "Line",
  },
};

function Copyable({ label, text = "" }: { label: string; text: string | undefined }): ReactNode {
  return (
    <Group justify="space-between" gap="sm" wrap="nowrap">
      <Box miw={0}>
        <Text size="xs" c="dimmed">
          {label}
        </Text>
        <UserText ff="monospace">{text}</UserText>
      </Box>
      <CopyButton size="xs" flex="none" text={text} aria-label={`Copy ${label.toLowerCase()}`} />
    </Group>
  );
}

export function CheckedProofSteps(props: TargetDialogProps & { proof: CheckedProof }): ReactNode {
  const { target, proof, onClose } = props;
  const words = WORDS[proof];
  const place = proof === "dns" ? proofRecordName(target) : proofFileUrls(target)[0];
  const check = async (input: object): Promise<void> => {
    const { problem } = await post<ProofCheck>("/api/scan-targets/check-ownership", input);
    if (problem) throw new Error(problem);
    toastSuccess("Ownership proven");
    onClose();
  };
  return (
    <Form schema={proofInput} initialValues={{ targetId: target.id, proof }} onSubmit={check}>
      <Text size="sm">{words.how} You can take it away once the check has passed.</Text>
      <Copyable label={words.place} text={place} />
      <Copyable label={words.text} text={proofText(target.ownership_token)} />
      <SubmitButton>Check now</SubmitButton>
    </Form>
  );
}
