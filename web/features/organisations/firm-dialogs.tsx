import type { ReactNode } from "react";
import { commercialTermsInput, moveClientInput } from "#domain/organisations";
import { useAction } from "#web/lib/use-action.ts";
import { FormDialog } from "#web/ui/form/FormDialog.tsx";
import { TextAreaField } from "#web/ui/form/fields.tsx";
import type { DialogProps } from "./DetailsDialog.tsx";
import { MoveClientDocument, SetCommercialTermsDocument } from "./firm-dialogs.generated.ts";
import { OrganisationField } from "./forms/OrganisationField.tsx";
import { SalesRepField, TierField } from "./forms/terms-fields.tsx";

export function TermsDialog({ organisation, onClose }: DialogProps): ReactNode {
  return (
    <FormDialog
      title="Save terms"
      done="Terms saved"
      schema={commercialTermsInput}
      initialValues={{
        organisationId: organisation.id,
        salesRep: organisation.account_manager?.id ?? "",
        tier: organisation.tier ?? "",
      }}
      onSubmit={useAction(SetCommercialTermsDocument)}
      onClose={onClose}
    >
      <SalesRepField />
      {organisation.organisation_type === "PARTNER" && <TierField />}
    </FormDialog>
  );
}

export function MoveDialog({ organisation, onClose }: DialogProps): ReactNode {
  return (
    <FormDialog
      title="Move client"
      description={
        `${organisation.name} takes its projects, certificates and reports with it. Its present ` +
        "partner loses access at once, and anyone who was given a password must choose a new one."
      }
      done="Client moved"
      schema={moveClientInput}
      initialValues={{ organisationId: organisation.id, partner: "", reason: "" }}
      onSubmit={useAction(MoveClientDocument)}
      onClose={onClose}
    >
      <OrganisationField name="partner" label="New partner" types={["PARTNER"]} />
      <TextAreaField name="reason" label="Reason" description="Kept in the audit trail" />
    </FormDialog>
  );
}
