import { boolean, object, string } from "yup";
import { SELECT_AN_OPTION, noteField, uuidField } from "#domain/common";
import * as field from "./fields.ts";
import { memberInput } from "./forms.ts";

export const membershipInput = object({ membershipId: uuidField() });

export const updateMemberInput = membershipInput.concat(
  memberInput.pick(["contactName", "contactFamilyName", "contactPhone", "contactRole", "jobTitle"]),
);

export const memberActiveInput = membershipInput.shape({ active: boolean().required() });

export const IMPERSONATION_MINUTES = ["15", "30", "60", "120"];

export const impersonationInput = object({
  loginName: field
    .email("Enter the email address that they sign in with")
    .required("Login name is required"),
  /** Chooses among their roles. Without it, the oldest within reach is taken. */
  membershipId: field.optionalId(),
  reason: noteField(),
  minutes: string().required(SELECT_AN_OPTION).oneOf(IMPERSONATION_MINUTES, SELECT_AN_OPTION),
});

export const endImpersonationInput = object({ grantId: uuidField() });
