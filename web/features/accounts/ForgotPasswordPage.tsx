import { type ReactNode, useState } from "react";
import { RESET_LINK_MINUTES, emailInput } from "#domain/accounts";
import { publicRequest } from "#web/lib/http.ts";
import { PageHeader } from "#web/ui/PageHeader.tsx";
import { Panel } from "#web/ui/Panel.tsx";
import { PublicFrame } from "#web/ui/PublicFrame.tsx";
import { Form, SubmitButton } from "#web/ui/form/Form.tsx";
import { TextField } from "#web/ui/form/fields.tsx";
import { CheckYourMail } from "./CheckYourMail.tsx";

export default function ForgotPasswordPage(): ReactNode {
  const [sentTo, setSentTo] = useState<string>();
  const send = async ({ email }: { email: string }): Promise<void> => {
    await publicRequest("/api/password-resets", { email });
    setSentTo(email);
  };
  if (sentTo) {
    return (
      <PublicFrame>
        <CheckYourMail>
          If {sentTo} has an account, a link is on its way. It works for {RESET_LINK_MINUTES}{" "}
          minutes, and replaces any that you had before.
        </CheckYourMail>
      </PublicFrame>
    );
  }
  return (
    <PublicFrame>
      <PageHeader
        title="Reset your password"
        description="We will email you a link on which to choose a new one."
        back={{ to: "/", label: "Sign in" }}
      />
      <Panel>
        <Form schema={emailInput} initialValues={{ email: "" }} onSubmit={send}>
          <TextField name="email" label="Email address" type="email" autoComplete="username" />
          <SubmitButton>Send the link</SubmitButton>
        </Form>
      </Panel>
    </PublicFrame>
  );
}
