import { NativeSelect } from "@mantine/core";
import { useField } from "formik";
import type { ReactNode } from "react";
import {
  DEFAULT_QUALYS_VERSIONS,
  QUALYS_PLATFORMS,
  qualysConnectionInput,
  qualysPlatformOf,
} from "#domain/qualys";
import { FieldGroup } from "#web/features/organisations/index.ts";
import { useAction } from "#web/lib/use-action.ts";
import { ConfirmDialog, FormDialog } from "#web/ui/form/FormDialog.tsx";
import { PasswordField, TextField } from "#web/ui/form/fields.tsx";
import {
  RemoveQualysConnectionDocument,
  SaveQualysConnectionDocument,
  type SaveQualysConnectionMutationVariables,
} from "./ConnectionDialog.generated.ts";
import type { Connection } from "./connections.ts";

const PLATFORM_OPTIONS = [
  ...Object.entries(QUALYS_PLATFORMS).map(([label, value]) => ({ label, value })),
  { label: "A private platform", value: "" },
];

/** Fills in the server's address, which can also be typed. */
function PlatformField(): ReactNode {
  const [{ value: url }, , { setValue }] = useField<string>("url");
  return (
    <NativeSelect
      label="Platform"
      data={PLATFORM_OPTIONS}
      value={qualysPlatformOf(url) ? url : ""}
      onChange={({ currentTarget: { value } }) => void setValue(value)}
    />
  );
}

const valuesOf = (connection?: Connection): SaveQualysConnectionMutationVariables => ({
  connectionId: connection?.id ?? null,
  name: connection?.name ?? "",
  url: connection?.url ?? QUALYS_PLATFORMS.UK,
  username: connection?.username ?? "",
  password: "",
  hostsVersion: connection?.hosts_version ?? DEFAULT_QUALYS_VERSIONS.hostsVersion,
  detectionsVersion: connection?.detections_version ?? DEFAULT_QUALYS_VERSIONS.detectionsVersion,
  knowledgeVersion: connection?.knowledge_version ?? DEFAULT_QUALYS_VERSIONS.knowledgeVersion,
  agentsVersion: connection?.agents_version ?? DEFAULT_QUALYS_VERSIONS.agentsVersion,
  customerId: connection?.customer_id ?? "",
  agentServerUrl: connection?.agent_server_url ?? "",
});

interface Props {
  connection?: Connection;
  onClose: () => void;
}

export function ConnectionDialog({ connection, onClose }: Props): ReactNode {
  const save = useAction(SaveQualysConnectionDocument);
  const passwordLabel = connection ? "New password (optional)" : "Password";
  return (
    <FormDialog
      wide
      title={connection ? "Save connection" : "Add connection"}
      done="Connection saved"
      schema={qualysConnectionInput}
      initialValues={valuesOf(connection)}
      onSubmit={save}
      onClose={onClose}
    >
      <TextField name="name" label="Name" />
      <FieldGroup legend="Account" description="A Qualys user who may use the API, and only read.">
        <PlatformField />
        <TextField name="url" label="API server" />
        <TextField name="username" label="Username" autoComplete="off" />
        <PasswordField name="password" label={passwordLabel} autoComplete="new-password" />
      </FieldGroup>
      <FieldGroup legend="Cloud Agent" description="Both are in Qualys's own install command.">
        <TextField name="customerId" label="Customer id (optional)" />
        <TextField name="agentServerUrl" label="Agents’ server (optional)" />
      </FieldGroup>
      <FieldGroup legend="API versions" description="Raise one when Qualys retires it.">
        <TextField name="hostsVersion" label="Hosts" />
        <TextField name="detectionsVersion" label="Detections" />
        <TextField name="knowledgeVersion" label="Knowledge base" />
        <TextField name="agentsVersion" label="Agent inventory" />
      </FieldGroup>
    </FormDialog>
  );
}

export function RemoveConnectionDialog({ connection, onClose }: Required<Props>): ReactNode {
  const remove = useAction(RemoveQualysConnectionDocument);
  return (
    <ConfirmDialog
      title="Remove connection"
      description={`${connection.name} and its password will be forgotten. Nothing changes at Qualys.`}
      done="Connection removed"
      dangerous
      run={() => remove({ connectionId: connection.id })}
      onClose={onClose}
    />
  );
}
