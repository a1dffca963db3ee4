import { type StringSchema, string } from "yup";
import { tooLong } from "#domain/common";

const STRONG = /^(?=.*[a-z])(?=.*[A-Z])(?=.*\d)(?=.*[@$!%*#?&+-]).{8,}$/;

export const PASSWORD_RULE =
  "Password must be at least 8 characters long and include at least one uppercase letter, " +
  "one lowercase letter, one digit, and one special character (@$!%*#?&)";

export function passwordField(pattern = STRONG, rule = PASSWORD_RULE): StringSchema<string> {
  return string()
    .required("Account password name is required")
    .max(200, tooLong(200))
    .matches(pattern, { message: rule, excludeEmptyString: true });
}

/** Stands beside a field called `password`. */
export function confirmPasswordField(): StringSchema {
  return string().test("same", "The passwords did not match", (typed, { parent }) => {
    return (typed ?? "") === ((parent as { password?: string }).password ?? "");
  });
}
