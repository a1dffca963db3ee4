import { type ReactNode, useState } from "react";
import { useParams } from "react-router-dom";
import { firstAdminInput } from "#domain/accounts";
import { publicRequest } from "#web/lib/http.ts";
import { usePublic } from "#web/lib/use-public.ts";
import { PageHeader } from "#web/ui/PageHeader.tsx";
import { Panel } from "#web/ui/Panel.tsx";
import { PublicResult } from "#web/ui/PublicResult.tsx";
import { Form, SubmitButton } from "#web/ui/form/Form.tsx";
import { TextField } from "#web/ui/form/fields.tsx";
import { NameFields } from "./NameFields.tsx";
import { NO_PASSWORD, NewPasswordFields } from "./NewPasswordFields.tsx";
import { ReadyToSignIn } from "./ReadyToSignIn.tsx";

const BLANK = { name: "", familyName: "", email: "", ...NO_PASSWORD };

function CreateAdmin({ firmName, path }: { firmName: string; path: string }): ReactNode {
  const [admin, setAdmin] = useState<{ email: string }>();
  const create = async (typed: object): Promise<void> => {
    setAdmin(await publicRequest<{ email: string }>(path, typed));
  };
  if (admin) return <ReadyToSignIn title="Your account is ready" email={admin.email} />;
  return (
    <>
      <PageHeader
        title="Create the first admin"
        description={`This account sets up ${firmName}, and invites everyone else.`}
      />
      <Panel>
        <Form schema={firstAdminInput} initialValues={BLANK} onSubmit={create}>
          <NameFields />
          <TextField name="email" label="Email address" type="email" autoComplete="username" />
          <NewPasswordFields />
          <SubmitButton>Create account</SubmitButton>
        </Form>
      </Panel>
    </>
  );
}

/** Where the link leads that the server prints while it has no admin. */
export default function FirstAdminPage(): ReactNode {
  const path = `/api/first-admin/${encodeURIComponent(useParams().token ?? "")}`;
  const result = usePublic<{ firmName: string }>(path);
  return (
    <PublicResult result={result} refusedTitle="This link cannot be used">
      {({ firmName }) => <CreateAdmin firmName={firmName} path={path} />}
    </PublicResult>
  );
}
