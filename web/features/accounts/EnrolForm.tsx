import { Code, Group, Image, Stack, Text } from "@mantine/core";
import type { ReactNode } from "react";
import { type SecondFactorOffer, enrolInput } from "#domain/accounts";
import { post } from "#web/lib/http.ts";
import { CopyButton } from "#web/ui/CopyButton.tsx";
import { Form, SubmitButton } from "#web/ui/form/Form.tsx";
import { TextField } from "#web/ui/form/fields.tsx";
import { CurrentPasswordField } from "./CurrentPasswordField.tsx";
import { useCredentialChange } from "./use-credential-change.ts";

export function requestOffer(): Promise<SecondFactorOffer> {
  return post("/api/account/offer-second-factor", {});
}

export function EnrolForm({ offer }: { offer: SecondFactorOffer }): ReactNode {
  const { email, secret, qrCode } = offer;
  const enrol = useCredentialChange("add-second-factor", {
    title: "Two-step sign-in is on",
    email,
  });
  const blank = { secret, code: "", currentPassword: "" };
  return (
    <Form schema={enrolInput} initialValues={blank} onSubmit={enrol}>
      <Group align="center" gap="lg">
        <Image src={qrCode} alt="QR code for your authenticator app" w={184} h={184} />
        <Stack gap="xs" flex="1 1 220px" align="flex-start">
          <Text size="sm">Scan this with an authenticator app on your phone, or type its key:</Text>
          <Code fz="sm">{secret.replace(/.{4}(?!$)/g, "$& ")}</Code>
          <CopyButton text={secret} size="xs">
            Copy key
          </CopyButton>
        </Stack>
      </Group>
      <Stack maw={420}>
        <TextField
          name="code"
          label="Code from the app"
          inputMode="numeric"
          autoComplete="one-time-code"
        />
        <CurrentPasswordField />
      </Stack>
      <SubmitButton>Use this app</SubmitButton>
    </Form>
  );
}
