import type { ReactNode } from "react";
import { joined } from "#domain/common";
import { SCOPE_KINDS, qualysLinkDetails } from "#domain/qualys";
import { useScanningProject } from "#web/features/findings/index.ts";
import { useAction } from "#web/lib/use-action.ts";
import { optionsOf } from "#web/ui/ListControls.tsx";
import { ConfirmDialog, FormDialog } from "#web/ui/form/FormDialog.tsx";
import { PasswordField, SelectField, TextField } from "#web/ui/form/fields.tsx";
import { LinkQualysDocument, UnlinkQualysDocument } from "./LinkDialogs.generated.ts";
import type { Connection, LinkDetails } from "./connections.ts";

interface Props {
  link: LinkDetails | undefined;
  connections: Connection[];
  onClose: () => void;
}

export function LinkDialog({ link, connections, onClose }: Props): ReactNode {
  const { project } = useScanningProject();
  const save = useAction(LinkQualysDocument);
  const options = connections.map(({ id, name }) => ({ value: id, label: name }));
  return (
    <FormDialog
      title="Link and sync"
      description="This client will see every host that you name here, and its findings. A sync cannot be undone, so check that they are all the client's own."
      done="Linked to Qualys"
      schema={qualysLinkDetails}
      initialValues={{
        connectionId: link?.connection_id ?? "",
        scopeKind: link?.scope_kind ?? "tag",
        scope: link?.scope ?? "",
        activationId: "",
      }}
      onSubmit={(values) => save({ ...values, projectId: project.id })}
      onClose={onClose}
    >
      <SelectField name="connectionId" label="Connection" options={options} />
      <SelectField name="scopeKind" label="Choose hosts by" options={optionsOf(SCOPE_KINDS)} />
      <TextField name="scope" label="Tag’s name, or asset group’s id" />
      <PasswordField
        name="activationId"
        label="Activation key (optional)"
        autoComplete="new-password"
        description={joined(
          " ",
          "For installing agents. In Qualys, have it tag them for this client.",
          link?.has_agent_key && "Left blank, the present key stays unless the hosts change.",
        )}
      />
    </FormDialog>
  );
}

export function UnlinkDialog({ onClose }: Pick<Props, "onClose">): ReactNode {
  const { project } = useScanningProject();
  const unlink = useAction(UnlinkQualysDocument);
  return (
    <ConfirmDialog
      title="Unlink project"
      description="Syncing stops, and the activation key is forgotten. Devices and findings stay."
      done="Unlinked from Qualys"
      dangerous
      run={() => unlink({ projectId: project.id })}
      onClose={onClose}
    />
  );
}
