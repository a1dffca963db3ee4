import { SimpleGrid } from "@mantine/core";
import type { ReactNode } from "react";
import { signatureInput } from "#domain/self-assessment";
import { Form, SubmitButton } from "#web/ui/form/Form.tsx";
import { CheckboxField, TextField } from "#web/ui/form/fields.tsx";

const TYPED_PARTS = signatureInput.omit(["revision"]);

interface Props {
  signerName: string;
  jobTitle?: string | null;
  onSign: (typed: { signerName: string; jobTitle: string; agreed: boolean }) => Promise<unknown>;
}

export function SignatureForm({ signerName, jobTitle, onSign }: Props): ReactNode {
  return (
    <Form
      schema={TYPED_PARTS}
      initialValues={{ signerName, jobTitle: jobTitle ?? "", agreed: false }}
      onSubmit={onSign}
    >
      <SimpleGrid cols={{ base: 1, sm: 2 }}>
        <TextField name="signerName" label="Your full name" autoComplete="name" />
        <TextField name="jobTitle" label="Your job title" autoComplete="organization-title" />
      </SimpleGrid>
      <CheckboxField name="agreed" label="I have read the answers, and I make this declaration" />
      <SubmitButton>Sign the declaration</SubmitButton>
    </Form>
  );
}
