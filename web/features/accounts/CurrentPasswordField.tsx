import type { ReactNode } from "react";
import { PasswordField } from "#web/ui/form/fields.tsx";

export function CurrentPasswordField(): ReactNode {
  return (
    <PasswordField
      name="currentPassword"
      label="Current password"
      autoComplete="current-password"
    />
  );
}
