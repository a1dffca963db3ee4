import type { ReactNode } from "react";
import { PasswordField } from "#web/ui/form/fields.tsx";

export const NO_PASSWORD = { password: "", confirmPassword: "" };

const HINT = "At least 8 characters, with a capital, a small letter, a digit and one of @$!%*#?&+-";

interface Props {
  label?: string;
  hint?: string;
}

export function NewPasswordFields({ label = "Password", hint = HINT }: Props): ReactNode {
  return (
    <>
      <PasswordField name="password" label={label} description={hint} autoComplete="new-password" />
      <PasswordField
        name="confirmPassword"
        label={`Confirm ${label.toLowerCase()}`}
        autoComplete="new-password"
      />
    </>
  );
}
