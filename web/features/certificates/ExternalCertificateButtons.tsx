import { Button, Group, SimpleGrid } from "@mantine/core";
import { useDisclosure } from "@mantine/hooks";
import { Plus } from "lucide-react";
import type { ReactNode } from "react";
import { BASIC_LEVEL, LEVELS, externalCertificate } from "#domain/certificates";
import { useAction } from "#web/lib/use-action.ts";
import { ConfirmDialog, FormDialog } from "#web/ui/form/FormDialog.tsx";
import { DateField, SelectField, TextAreaField, TextField } from "#web/ui/form/fields.tsx";
import {
  AddExternalCertificateDocument,
  CorrectExternalCertificateDocument,
  RemoveExternalCertificateDocument,
} from "./ExternalCertificateButtons.generated.ts";
import type { HeldCertificateFragment } from "./use-certificates.generated.ts";

const LEVEL_OPTIONS = LEVELS.map((level) => ({ value: level, label: level }));
const BLANK = { officialNumber: "", level: BASIC_LEVEL, scope: "", issuedOn: "", expiresOn: "" };

function Fields(): ReactNode {
  return (
    <>
      <TextField name="officialNumber" label="Certificate number" autoComplete="off" />
      <SelectField name="level" label="Level" options={LEVEL_OPTIONS} />
      <TextAreaField name="scope" label="Scope" description="Such as Whole organisation" />
      <SimpleGrid cols={2}>
        <DateField name="issuedOn" label="Issue date" />
        <DateField name="expiresOn" label="Expiry date" />
      </SimpleGrid>
    </>
  );
}

export function AddCertificateButton({ organisationId }: { organisationId: string }): ReactNode {
  const [isOpen, dialog] = useDisclosure();
  const add = useAction(AddExternalCertificateDocument);
  return (
    <>
      <Button variant="default" leftSection={<Plus size={16} aria-hidden />} onClick={dialog.open}>
        Add one issued elsewhere
      </Button>
      {isOpen && (
        <FormDialog
          title="Add certificate"
          description="Copy the details from the certificate that another body issued."
          done="Certificate added"
          schema={externalCertificate}
          initialValues={BLANK}
          onClose={dialog.close}
          onSubmit={(details) => add({ ...details, organisationId })}
        >
          <Fields />
        </FormDialog>
      )}
    </>
  );
}

export function ChangeCertificateButtons(props: {
  certificate: HeldCertificateFragment;
}): ReactNode {
  const { id: certificateId, level, scope, ...certificate } = props.certificate;
  const officialNumber = certificate.official_number ?? "";
  const dates = { issuedOn: certificate.issued_on, expiresOn: certificate.expires_on };
  const [isCorrecting, correction] = useDisclosure();
  const [isRemoving, removal] = useDisclosure();
  const correct = useAction(CorrectExternalCertificateDocument);
  const remove = useAction(RemoveExternalCertificateDocument);
  return (
    <Group gap="xs">
      <Button
        variant="default"
        size="xs"
        aria-label={`Correct ${officialNumber}`}
        onClick={correction.open}
      >
        Correct
      </Button>
      <Button
        variant="default"
        size="xs"
        aria-label={`Remove ${officialNumber}`}
        onClick={removal.open}
      >
        Remove
      </Button>
      {isCorrecting && (
        <FormDialog
          title="Correct certificate"
          done="Certificate corrected"
          schema={externalCertificate}
          initialValues={{ officialNumber, level, scope, ...dates }}
          onClose={correction.close}
          onSubmit={(details) => correct({ ...details, certificateId })}
        >
          <Fields />
        </FormDialog>
      )}
      {isRemoving && (
        <ConfirmDialog
          title="Remove certificate"
          description={`${officialNumber} will no longer count towards renewal or Plus.`}
          done="Certificate removed"
          dangerous
          onClose={removal.close}
          run={() => remove({ certificateId })}
        />
      )}
    </Group>
  );
}
