import { Divider } from "@mantine/core";
import { type ReactNode, useState } from "react";
import {
  DEFAULT_OVERLAP_HOURS,
  EVENT_DESCRIPTIONS,
  WEBHOOK_EVENTS,
  addEndpointInput,
  eventLabel,
  rotateSecretInput,
  updateEndpointInput,
} from "#domain/webhooks";
import { useAction } from "#web/lib/use-action.ts";
import { CheckboxGroupField } from "#web/ui/form/CheckboxGroupField.tsx";
import { ConfirmDialog, FormDialog } from "#web/ui/form/FormDialog.tsx";
import { CheckboxField, TextField } from "#web/ui/form/fields.tsx";
import {
  AddWebhookEndpointDocument,
  DeleteWebhookEndpointDocument,
  RotateWebhookSecretDocument,
  SwitchWebhookEndpointDocument,
  UpdateWebhookEndpointDocument,
} from "./endpoints.generated.ts";
import type { Endpoint, NewSecret } from "./rows.ts";

const EVENT_OPTIONS = WEBHOOK_EVENTS.map((value) => ({
  value,
  label: eventLabel(value),
  description: EVENT_DESCRIPTIONS[value],
}));

interface Props {
  endpoint: Endpoint;
  onClose: () => void;
}

interface SecretProps {
  onSecret: (secret: NewSecret) => void;
  onClose: () => void;
}

function SettingFields(): ReactNode {
  return (
    <>
      <TextField name="name" label="Name" autoComplete="off" />
      <TextField
        name="url"
        label="Address"
        description="It begins with https://, and has a certificate from a public authority."
        autoComplete="off"
      />
      <CheckboxGroupField name="events" label="Events" options={EVENT_OPTIONS} />
    </>
  );
}

export function AddEndpointDialog({ onSecret, onClose }: SecretProps): ReactNode {
  const add = useAction(AddWebhookEndpointDocument);
  return (
    <FormDialog
      title="Add endpoint"
      done="Endpoint added"
      schema={addEndpointInput}
      initialValues={{ name: "", url: "", events: [...WEBHOOK_EVENTS], isEnabled: true }}
      onSubmit={async (values) => onSecret((await add(values)).addWebhookEndpoint)}
      onClose={onClose}
    >
      <SettingFields />
      <Divider />
      <CheckboxField
        name="isEnabled"
        label="Turn it on now"
        description="While it is off, it gets only the tests that you send."
      />
    </FormDialog>
  );
}

export function EditEndpointDialog({ endpoint, onClose }: Props): ReactNode {
  const update = useAction(UpdateWebhookEndpointDocument);
  const { id: endpointId, name, url, events } = endpoint;
  return (
    <FormDialog
      title="Save endpoint"
      done="Endpoint saved"
      schema={updateEndpointInput}
      initialValues={{ endpointId, name, url, events }}
      onSubmit={update}
      onClose={onClose}
    >
      <SettingFields />
    </FormDialog>
  );
}

export function RotateSecretDialog(props: Props & SecretProps): ReactNode {
  const { endpoint, onSecret, onClose } = props;
  const rotate = useAction(RotateWebhookSecretDocument);
  return (
    <FormDialog
      title="Rotate secret"
      description={`${endpoint.name} gets a new signing secret. Any that is older than the present one stops signing now.`}
      done="Secret rotated"
      schema={rotateSecretInput}
      initialValues={{ endpointId: endpoint.id, overlapHours: String(DEFAULT_OVERLAP_HOURS) }}
      onSubmit={async (values) => {
        const { rotateWebhookSecret } = await rotate(rotateSecretInput.cast(values));
        onSecret(rotateWebhookSecret);
      }}
      onClose={onClose}
    >
      <TextField
        name="overlapHours"
        label="Hours that the present secret keeps signing"
        description="Time to give the receiver the new one. Enter 0 to stop it now."
        inputMode="numeric"
      />
    </FormDialog>
  );
}

export function SwitchEndpointDialog({ endpoint, onClose }: Props): ReactNode {
  const change = useAction(SwitchWebhookEndpointDocument);
  // Its words must not flip when the live row does, just before it closes.
  const [isEnabled] = useState(!endpoint.is_enabled);
  const effect = isEnabled
    ? `${endpoint.name} gets events from now on, but not those from while it was off.`
    : `${endpoint.name} gets no events while it is off. Messages that are waiting are cancelled.`;
  return (
    <ConfirmDialog
      title={isEnabled ? "Turn endpoint on" : "Turn endpoint off"}
      description={effect}
      done={isEnabled ? "Endpoint turned on" : "Endpoint turned off"}
      run={() => change({ endpointId: endpoint.id, isEnabled })}
      onClose={onClose}
    />
  );
}

export function DeleteEndpointDialog({ endpoint, onClose }: Props): ReactNode {
  const remove = useAction(DeleteWebhookEndpointDocument);
  return (
    <ConfirmDialog
      title="Delete endpoint"
      description={`${endpoint.name}, its signing secret and its deliveries are deleted. Messages that are waiting are not sent.`}
      done="Endpoint deleted"
      dangerous
      run={() => remove({ endpointId: endpoint.id })}
      onClose={onClose}
    />
  );
}
