import type { ReactNode } from "react";
import { updateOrganisationInput } from "#domain/organisations";
import { useAction } from "#web/lib/use-action.ts";
import { FormDialog } from "#web/ui/form/FormDialog.tsx";
import { UpdateOrganisationDocument } from "./DetailsDialog.generated.ts";
import {
  AccountContactFields,
  type DetailValues,
  OrganisationFields,
} from "./forms/detail-fields.tsx";
import type { OrganisationFragment } from "./organisation.generated.ts";

export interface DialogProps {
  organisation: OrganisationFragment;
  onClose: () => void;
}

function valuesOf(it: OrganisationFragment): DetailValues {
  return {
    organization: it.name,
    legalName: it.legal_name ?? "",
    domain: it.domain ?? "",
    industry: it.industry ?? "",
    numberOfEmployees: String(it.no_of_employee ?? ""),
    addLine1: it.address_line_1 ?? "",
    addLine2: it.address_line_2 ?? "",
    city: it.city ?? "",
    state: it.county ?? "",
    postcode: it.postcode ?? "",
    country: it.country ?? "",
    accountName: it.account_contact_name ?? "",
    accountFamilyName: it.account_contact_family_name ?? "",
    accountEmail: it.account_contact_email ?? "",
    accountPhone: it.account_contact_phone ?? "",
  };
}

export function DetailsDialog({ organisation, onClose }: DialogProps): ReactNode {
  return (
    <FormDialog
      wide
      title="Save details"
      done="Details saved"
      schema={updateOrganisationInput}
      initialValues={{ organisationId: organisation.id, ...valuesOf(organisation) }}
      onSubmit={useAction(UpdateOrganisationDocument)}
      onClose={onClose}
    >
      <OrganisationFields />
      <AccountContactFields />
    </FormDialog>
  );
}
