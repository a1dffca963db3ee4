import type { ReactNode } from "react";
import type { OrganisationDetails } from "#domain/organisations";
import { TextField } from "#web/ui/form/fields.tsx";
import { FieldGroup } from "./FieldGroup.tsx";

export type DetailValues = Record<keyof OrganisationDetails, string>;

export const BLANK_DETAILS: DetailValues = {
  organization: "",
  legalName: "",
  domain: "",
  industry: "",
  numberOfEmployees: "",
  addLine1: "",
  addLine2: "",
  city: "",
  state: "",
  postcode: "",
  country: "",
  accountName: "",
  accountFamilyName: "",
  accountEmail: "",
  accountPhone: "",
};

export function labelled(label: string, isRequired: boolean): string {
  return isRequired ? label : `${label} (optional)`;
}

interface Props {
  /** Besides the name, which every form needs. */
  required?: (keyof DetailValues)[];
}

export function OrganisationFields({ required = [] }: Props): ReactNode {
  const field = (name: keyof DetailValues, label: string): { name: string; label: string } => ({
    name,
    label: labelled(label, required.includes(name)),
  });
  return (
    <>
      <FieldGroup
        legend="Organisation"
        description="The name takes letters, digits and spaces. The legal name can hold anything."
      >
        <TextField name="organization" label="Organisation name" />
        <TextField {...field("legalName", "Legal name")} />
        <TextField {...field("industry", "Industry")} />
        <TextField {...field("numberOfEmployees", "Number of employees")} inputMode="numeric" />
        <TextField {...field("domain", "Domain")} />
      </FieldGroup>
      <FieldGroup legend="Address (optional)">
        <TextField name="addLine1" label="Address line 1" />
        <TextField name="addLine2" label="Address line 2" />
        <TextField name="city" label="Town or city" />
        <TextField name="state" label="County" />
        <TextField name="postcode" label="Postcode" />
        <TextField name="country" label="Country" />
      </FieldGroup>
    </>
  );
}

export function AccountContactFields({ isRequired = false }: { isRequired?: boolean }): ReactNode {
  return (
    <FieldGroup
      legend={labelled("Account contact", isRequired)}
      description="Who deals with invoices. They get no sign-in."
    >
      <TextField name="accountName" label="Account contact's first name" />
      <TextField name="accountFamilyName" label="Account contact's last name" />
      <TextField name="accountEmail" label="Account contact's email" type="email" />
      <TextField
        name="accountPhone"
        label={labelled("Account contact's phone", !isRequired)}
        type="tel"
      />
    </FieldGroup>
  );
}
