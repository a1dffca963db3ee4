import { type StringSchema, string } from "yup";
import { tooLong } from "#domain/common";
import { isGuessable } from "./guessable.ts";

const STRONG = /^(?=.*[a-z])(?=.*[A-Z])(?=.*\d)(?=.*[@$!%*#?&+-]).{8,}$/;

const LONGEST = 200;

const TOO_GUESSABLE = "This password is too easy to guess. Try three unrelated words";

export const PASSWORD_RULE =
  "Password must be at least 8 characters long and include at least one uppercase letter, " +
  "one lowercase letter, one digit, and one special character (@$!%*#?&)";

export function passwordField(pattern = STRONG, rule = PASSWORD_RULE): StringSchema<string> {
  return string()
    .required("Account password name is required")
    .max(LONGEST, tooLong(LONGEST))
    .matches(pattern, { message: rule, excludeEmptyString: true })
    .test("guessable", TOO_GUESSABLE, (typed: string | null | undefined) => {
      // Such a one has been refused already, and one reason is enough.
      const isRefused = !typed || typed.length > LONGEST || !pattern.test(typed);
      return isRefused || !isGuessable(typed);
    });
}

/** Stands beside a field called `password`. */
export function confirmPasswordField(): StringSchema {
  return string().test("same", "The passwords did not match", (typed, { parent }) => {
    return (typed ?? "") === ((parent as { password?: string }).password ?? "");
  });
}
