import { type ReactNode, useState } from "react";
import { useParams } from "react-router-dom";
import { type SignUpLink, finishSignUpInput } from "#domain/sign-up";
import { NameFields, ReadyToSignIn } from "#web/features/accounts/index.ts";
import { publicRequest } from "#web/lib/http.ts";
import { usePublic } from "#web/lib/use-public.ts";
import { PageHeader } from "#web/ui/PageHeader.tsx";
import { Panel } from "#web/ui/Panel.tsx";
import { PublicResult } from "#web/ui/PublicResult.tsx";
import { Form, SubmitButton } from "#web/ui/form/Form.tsx";
import { PasswordField, TextField } from "#web/ui/form/fields.tsx";

function Finish({
  link: { username, email },
  path,
}: {
  link: SignUpLink;
  path: string;
}): ReactNode {
  const [isDone, setDone] = useState(false);
  const [name = "", ...otherNames] = username.split(" ");
  const known = { name, familyName: otherNames.join(" "), organization: "", password: "" };
  const finish = async (typed: object): Promise<void> => {
    await publicRequest(path, typed);
    setDone(true);
  };
  if (isDone) return <ReadyToSignIn title="Your account is ready" email={email} />;
  return (
    <>
      <PageHeader title="Finish signing up" description={`One more step for ${email}.`} />
      <Panel>
        <Form schema={finishSignUpInput} initialValues={known} onSubmit={finish}>
          <NameFields />
          <TextField name="organization" label="Organisation name" autoComplete="organization" />
          <PasswordField
            name="password"
            label="Password"
            description="The one that you chose on the sign-up form"
            autoComplete="current-password"
          />
          <SubmitButton>Create account</SubmitButton>
        </Form>
      </Panel>
    </>
  );
}

/** Where the link leads that verifies an address. */
export default function FinishSignUpPage(): ReactNode {
  const path = `/api/sign-ups/${encodeURIComponent(useParams().token ?? "")}`;
  return (
    <PublicResult result={usePublic<SignUpLink>(path)} refusedTitle="This link cannot be used">
      {(link) => <Finish link={link} path={path} />}
    </PublicResult>
  );
}
