import { type ReactNode, useState } from "react";
import { useParams } from "react-router-dom";
import { type PasswordLink, newPasswordInput } from "#domain/accounts";
import { useWornBrand } from "#web/lib/brand.ts";
import { publicRequest } from "#web/lib/http.ts";
import { usePublic } from "#web/lib/use-public.ts";
import { PageHeader } from "#web/ui/PageHeader.tsx";
import { Panel } from "#web/ui/Panel.tsx";
import { PublicResult } from "#web/ui/PublicResult.tsx";
import { Form, SubmitButton } from "#web/ui/form/Form.tsx";
import { NO_PASSWORD, NewPasswordFields } from "./NewPasswordFields.tsx";
import { ReadyToSignIn } from "./ReadyToSignIn.tsx";

function ChoosePassword({ link, path }: { link: PasswordLink; path: string }): ReactNode {
  const { name, email, organisationName, isInvitation } = link;
  const [isSet, setSet] = useState(false);
  const save = async (typed: object): Promise<void> => {
    await publicRequest(path, typed);
    setSet(true);
  };
  if (isSet) return <ReadyToSignIn title="Your password is set" email={email} />;
  return (
    <>
      <PageHeader
        title={isInvitation ? `Join ${organisationName}` : "Choose a new password"}
        description={
          isInvitation
            ? `Welcome, ${name}. Choose a password for ${email}.`
            : `This signs ${email} out everywhere, and revokes its API tokens.`
        }
      />
      <Panel>
        <Form schema={newPasswordInput} initialValues={NO_PASSWORD} onSubmit={save}>
          {/* So that a password manager knows whose password this is. */}
          <input hidden readOnly autoComplete="username" value={email} />
          <NewPasswordFields />
          <SubmitButton>Set password</SubmitButton>
        </Form>
      </Panel>
    </>
  );
}

/** Where an invitation and a password reset both lead. */
export default function SetPasswordPage(): ReactNode {
  const path = `/api/password-links/${encodeURIComponent(useParams().token ?? "")}`;
  const result = usePublic<PasswordLink>(path);
  useWornBrand(result.data?.brand);
  return (
    <PublicResult result={result} refusedTitle="This link cannot be used">
      {(link) => <ChoosePassword link={link} path={path} />}
    </PublicResult>
  );
}
