import type { ReactNode } from "react";
import { IMPERSONATION_MINUTES, impersonationInput } from "#domain/organisations";
import { switchTo } from "#web/lib/acting.ts";
import { useSession } from "#web/lib/session.ts";
import { useAction } from "#web/lib/use-action.ts";
import { FormDialog } from "#web/ui/form/FormDialog.tsx";
import { SelectField, TextAreaField, TextField } from "#web/ui/form/fields.tsx";
import { StartImpersonationDocument } from "./ImpersonateDialog.generated.ts";

const LENGTHS = IMPERSONATION_MINUTES.map((value) => ({ value, label: `${value} minutes` }));

interface Props {
  /** Without one, the dialog asks for a login name. */
  member?: { id: string; email: string; full_name: string };
  onClose: () => void;
}

export function ImpersonateDialog({ member, onClose }: Props): ReactNode {
  const { role, orgId } = useSession();
  const start = useAction(StartImpersonationDocument);
  return (
    <FormDialog
      title="Start acting"
      description={
        `You will see and do what ${member?.full_name ?? "they"} can, except sign, or change who ` +
        "has access. They are told, and each change is recorded in both your names."
      }
      done="Opening their view"
      schema={impersonationInput}
      initialValues={{
        loginName: member?.email ?? "",
        membershipId: member?.id,
        reason: "",
        minutes: "30",
      }}
      onSubmit={async (input) => {
        const { grantId: id, endsAt } = (await start(input)).startImpersonation;
        switchTo({ role, orgId, grant: { id, endsAt } });
      }}
      onClose={onClose}
    >
      {!member && (
        <TextField
          name="loginName"
          label="Login name"
          description="The email address that a client's user signs in with"
          type="email"
          autoComplete="off"
        />
      )}
      <TextAreaField name="reason" label="Reason" description="The client can read this" />
      <SelectField name="minutes" label="For how long" options={LENGTHS} />
    </FormDialog>
  );
}
