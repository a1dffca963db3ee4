import type { ReactNode } from "react";
import { apiTokenInput } from "#domain/accounts";
import { useAction } from "#web/lib/use-action.ts";
import { FormDialog } from "#web/ui/form/FormDialog.tsx";
import { SelectField, TextField } from "#web/ui/form/fields.tsx";
import { CreateApiTokenDocument } from "./ApiTokensPage.generated.ts";

const LIFETIMES = [7, 30, 90, 365].map((days) => ({ value: String(days), label: `${days} days` }));

export interface NewToken {
  tokenId: string;
  token: string;
}

interface Props {
  onCreated: (token: NewToken) => void;
  onClose: () => void;
}

export function NewTokenDialog({ onCreated, onClose }: Props): ReactNode {
  const create = useAction(CreateApiTokenDocument);
  return (
    <FormDialog
      title="Create token"
      done="Token created"
      schema={apiTokenInput}
      initialValues={{ name: "", days: "30" }}
      onSubmit={async ({ name, days }) => {
        onCreated((await create({ name, days: Number(days) })).createApiToken);
      }}
      onClose={onClose}
    >
      <TextField
        name="name"
        label="Name"
        description="What will use it, such as a monthly report"
      />
      <SelectField name="days" label="Expires after" options={LIFETIMES} />
    </FormDialog>
  );
}
