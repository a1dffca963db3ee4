import { SimpleGrid } from "@mantine/core";
import { DoorClosed } from "lucide-react";
import { type ReactNode, useState } from "react";
import { SIGN_UP_LINK_HOURS, signUpInput } from "#domain/sign-up";
import { CheckYourMail, NO_PASSWORD, NewPasswordFields } from "#web/features/accounts/index.ts";
import { publicRequest } from "#web/lib/http.ts";
import { usePublic } from "#web/lib/use-public.ts";
import { EmptyState } from "#web/ui/EmptyState.tsx";
import { Loaded } from "#web/ui/Loaded.tsx";
import { PageHeader, usePageTitle } from "#web/ui/PageHeader.tsx";
import { Panel } from "#web/ui/Panel.tsx";
import { PublicFrame } from "#web/ui/PublicFrame.tsx";
import { Form, SubmitButton } from "#web/ui/form/Form.tsx";
import { TextAreaField, TextField } from "#web/ui/form/fields.tsx";

const PATH = "/api/sign-ups";
const BLANK = {
  username: "",
  email: "",
  ...NO_PASSWORD,
  mobileNumber: "",
  organisationSize: "",
  description: "",
};

function SignUpForm(): ReactNode {
  const [sentTo, setSentTo] = useState<string>();
  const send = async (typed: typeof BLANK): Promise<void> => {
    await publicRequest(PATH, typed);
    setSentTo(typed.email);
  };
  if (sentTo) {
    return (
      <CheckYourMail>
        We have written to {sentTo}. Open the link within {SIGN_UP_LINK_HOURS} hours to finish.
      </CheckYourMail>
    );
  }
  return (
    <>
      <PageHeader
        title="Create an account"
        description="For an organisation that is new here. To join one that is not, ask a colleague to invite you."
        back={{ to: "/", label: "Sign in" }}
      />
      <Panel>
        <Form schema={signUpInput} initialValues={BLANK} onSubmit={send}>
          <SimpleGrid cols={{ base: 1, xs: 2 }}>
            <TextField
              name="username"
              label="Username"
              description="The name that others will see"
              autoComplete="name"
            />
            <TextField
              name="email"
              label="Email"
              description="You sign in with this"
              type="email"
              autoComplete="username"
            />
          </SimpleGrid>
          <NewPasswordFields hint="At least 8 characters, with a letter, a digit and one of @$!%*#?&" />
          <SimpleGrid cols={{ base: 1, xs: 2 }}>
            <TextField
              name="mobileNumber"
              label="Mobile number (optional)"
              description="With its country code, such as +44"
              type="tel"
              autoComplete="tel"
            />
            <TextField
              name="organisationSize"
              label="Organisation size"
              description="Roughly how many people work there"
            />
          </SimpleGrid>
          <TextAreaField
            name="description"
            label="Description (optional)"
            description="What your organisation does, and what you would like help with"
          />
          <SubmitButton>Sign up</SubmitButton>
        </Form>
      </Panel>
    </>
  );
}

function Closed(): ReactNode {
  const title = "Sign-up is closed";
  usePageTitle(title);
  return (
    <Panel>
      <EmptyState level={1} icon={DoorClosed} title={title}>
        Accounts here are by invitation. Ask your IT partner or a colleague for one.
      </EmptyState>
    </Panel>
  );
}

export default function SignUpPage(): ReactNode {
  const result = usePublic<{ isOpen: boolean }>(PATH);
  return (
    <PublicFrame>
      <Loaded result={result}>{({ isOpen }) => (isOpen ? <SignUpForm /> : <Closed />)}</Loaded>
    </PublicFrame>
  );
}
