import { Box } from "@mantine/core";
import type { ReactNode } from "react";
import { changePasswordInput } from "#domain/accounts";
import { useSession } from "#web/lib/session.ts";
import { Panel } from "#web/ui/Panel.tsx";
import { Form, SubmitButton } from "#web/ui/form/Form.tsx";
import { CurrentPasswordField } from "./CurrentPasswordField.tsx";
import { NO_PASSWORD, NewPasswordFields } from "./NewPasswordFields.tsx";
import { OwnerOnly } from "./OwnerOnly.tsx";
import { TwoStepPanel } from "./TwoStepPanel.tsx";
import { useCredentialChange } from "./use-credential-change.ts";

const BLANK = { currentPassword: "", ...NO_PASSWORD };

export default function SecurityPage(): ReactNode {
  const { email } = useSession();
  const change = useCredentialChange("change-password", {
    title: "Your password is changed",
    email,
  });
  return (
    <OwnerOnly what="how this account signs in">
      <TwoStepPanel />
      <Panel title="Password" description="Changing it signs you out everywhere.">
        <Box maw={420}>
          <Form schema={changePasswordInput} initialValues={BLANK} onSubmit={change}>
            <CurrentPasswordField />
            <NewPasswordFields label="New password" />
            <SubmitButton>Change password</SubmitButton>
          </Form>
        </Box>
      </Panel>
    </OwnerOnly>
  );
}
