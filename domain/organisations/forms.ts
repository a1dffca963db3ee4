import { type InferType, type TestConfig, boolean, object, string } from "yup";
import { passwordField } from "#domain/accounts";
import { SELECT_AN_OPTION, noteField, uuidField } from "#domain/common";
import { ALL_ROLES, type Role } from "#domain/tenancy";
import * as field from "./fields.ts";
import { ORGANISATION_STATES, type OrganisationState, TIER_LABELS, type Tier } from "./states.ts";

const CONTACT_EMAIL_INVALID = "Contact Email is invalid";

const tier = string()
  .transform((text: string | null) => (text === "" ? null : text))
  .nullable()
  .oneOf(Object.keys(TIER_LABELS) as Tier[], SELECT_AN_OPTION);

const role = string().required("User Role is required").oneOf(ALL_ROLES, "User Role is required");

/** How a new user first gets in. A password is needed, and kept, only for "password". */
const access = {
  access: string().nullable().oneOf(["invitation", "password"], SELECT_AN_OPTION),
  contactPassword: string()
    .nullable()
    .when("access", ([chosen], schema) =>
      chosen === "password" ? passwordField() : schema.transform(() => null),
    ),
};

/** What any organisation can have. Each form below makes some of it required. */
export const organisationDetails = object({
  organization: field.organisationName("Organization name is required"),
  legalName: field.optionalText(),
  addLine1: field.addressLine(),
  addLine2: field.addressLine(),
  city: field.city(),
  state: field.optionalText(),
  postcode: field.postcode(),
  country: field.optionalText(),
  domain: field.domainName(),
  industry: field.optionalText(),
  numberOfEmployees: field.employeeCount(),
  accountName: field.optionalText(),
  accountFamilyName: field.optionalText(),
  accountEmail: field.email("Account Email name is required"),
  accountPhone: field.phone(),
});

export type OrganisationDetails = InferType<typeof organisationDetails>;

/** A reseller's customer may begin with no user. Any other needs one, and so does a half-given one. */
function withContact(message: string): TestConfig<string | null | undefined> {
  return {
    name: "contact",
    message,
    test(value, { parent }) {
      const form = parent as Record<string, unknown>;
      const hasBegun = Boolean(form.contactName ?? form.contactFamilyName ?? form.contactEmail);
      const isNeeded = form.type !== "customer" || form.partnerIsDirect === true || hasBegun;
      return Boolean(value) || !isNeeded;
    },
  };
}

function neededFor(type: string, schema: field.OptionalText, message: string): field.OptionalText {
  return schema.when("type", { is: type, then: (each) => each.required(message) });
}

/** The platform admin's form, for a customer or a partner. */
export const endClientInput = organisationDetails.shape({
  type: string().required().oneOf(["customer", "partner"]),
  partner: neededFor("customer", field.optionalId(), "Partner is required"),
  /** The page knows this from its list. The server looks it up. */
  partnerIsDirect: boolean().nullable(),
  direct: boolean().nullable(),
  tier: tier.when("type", { is: "partner", then: (each) => each.required("Tier is required") }),
  numberOfEmployees: field.employeeCount().required("Number of employees is required"),
  industry: field.requiredText("Industry is required"),
  salesRep: field.optionalId().required("Sales rep is required"),
  domain: neededFor("customer", field.domainName(), "Domain is required"),
  contactName: field.optionalText().test(withContact("Contact Name is required")),
  contactFamilyName: field.optionalText().test(withContact("Contact Family Name is required")),
  contactEmail: field.email(CONTACT_EMAIL_INVALID).test(withContact(CONTACT_EMAIL_INVALID)),
  contactPhone: field.phone(),
  contactRole: role.optional().nullable().test(withContact("User Role is required")),
  ...access,
});

const contact = {
  contactName: field.requiredText("Contact First Name is required"),
  contactFamilyName: field.requiredText("Contact Last Name is required"),
  contactEmail: field.email(CONTACT_EMAIL_INVALID).required("Contact email name is required"),
  contactPhone: field.phone(),
  contactRole: role,
  ...access,
};

/** The partner's form: a client with its first user and the person who pays. */
export const partnerClientInput = organisationDetails.shape({
  organization: field.organisationName("Organisation name is required"),
  accountName: field.requiredText("Account Contact First Name is required"),
  accountFamilyName: field.requiredText("Account Contact Last Name is required"),
  accountEmail: field
    .email("Account Email name is required")
    .required("Account Email name is required"),
  ...contact,
});

export const memberInput = object({
  organisationId: field.optionalId().required("Organisation is required"),
  jobTitle: field.jobTitle(),
  ...contact,
});

/** A partner says how to reach the people that it adds, and what they do. */
export function vouchesForPeople(adder: Role): boolean {
  return adder === "partner-admin";
}

export function memberInputFor(adder: Role): typeof memberInput {
  if (!vouchesForPeople(adder)) return memberInput;
  return memberInput.shape<Record<"contactPhone" | "jobTitle", field.OptionalText>>({
    contactPhone: field.phone().required("Contact Phone is required"),
    jobTitle: field.jobTitle().required("Job Title is required"),
  });
}

const organisationInput = object({ organisationId: uuidField() });

export const updateOrganisationInput = organisationDetails.concat(organisationInput);

export const commercialTermsInput = organisationInput.shape({
  salesRep: field.optionalId().required("Sales rep is required"),
  tier,
});

export const organisationStateInput = organisationInput.shape({
  state: string()
    .required(SELECT_AN_OPTION)
    .oneOf(Object.keys(ORGANISATION_STATES) as OrganisationState[], SELECT_AN_OPTION),
});

export const moveClientInput = organisationInput.shape({
  partner: field.optionalId().required("Partner is required"),
  reason: noteField(),
});
