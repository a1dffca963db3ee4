import { type StringSchema, object, string } from "yup";
import { emailField, tooLong } from "#domain/common";
import { confirmPasswordField, passwordField } from "./password.ts";

/** Unlike `lineField`, it takes a name of one letter. */
export function nameField(required: string): StringSchema<string> {
  return string()
    .trim()
    .required(required)
    .max(200, tooLong(200))
    .matches(/^\P{Cc}*$/u, "Keep this to one line");
}

export const personalName = object({
  name: nameField("First name is required"),
  familyName: nameField("Last name is required"),
});

export const newPasswordInput = object({
  password: passwordField(),
  confirmPassword: confirmPasswordField(),
});

export const firstAdminInput = personalName.shape({ email: emailField() }).concat(newPasswordInput);
