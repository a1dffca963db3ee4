import { useFormikContext } from "formik";
import type { ReactNode } from "react";
import { AUTH_TYPES, AUTH_TYPE_LABELS, loginInput } from "#domain/scan-targets";
import { useAction } from "#web/lib/use-action.ts";
import { ConfirmDialog, FormDialog } from "#web/ui/form/FormDialog.tsx";
import { PasswordField, SelectField, TextField } from "#web/ui/form/fields.tsx";
import type { TargetDialogProps } from "../use-targets.ts";
import { SetScanTargetLoginDocument } from "./LoginDialog.generated.ts";

const TYPES = AUTH_TYPES.filter((type) => type !== "none").map((value) => ({
  value,
  label: AUTH_TYPE_LABELS[value],
}));

function LoginFields(): ReactNode {
  const { authType } = useFormikContext<{ authType: string }>().values;
  if (authType === "cookie") {
    return (
      <PasswordField
        name="cookie"
        label="Cookie"
        description="Such as session=abc123. It must still be valid when a scan runs."
        autoComplete="new-password"
      />
    );
  }
  return (
    <>
      {authType === "form" && (
        <TextField
          name="loginUrl"
          label="Sign-in page"
          description="A page of the same site, such as /login."
          autoComplete="off"
        />
      )}
      <TextField name="username" label="User name" autoComplete="off" />
      <PasswordField name="password" label="Password" autoComplete="new-password" />
    </>
  );
}

export function LoginDialog({ target, onClose }: TargetDialogProps): ReactNode {
  return (
    <FormDialog
      title="Save login"
      description="Use a test account: a scan submits the forms that it finds. The login is encrypted, and is never shown again."
      done="Login saved"
      schema={loginInput}
      initialValues={{
        targetId: target.id,
        authType: target.auth_type === "none" ? "form" : target.auth_type,
        loginUrl: target.login_url ?? "",
        username: "",
        password: "",
        cookie: "",
      }}
      onSubmit={useAction(SetScanTargetLoginDocument)}
      onClose={onClose}
    >
      <SelectField name="authType" label="How the site signs people in" options={TYPES} />
      <LoginFields />
    </FormDialog>
  );
}

export function DeleteLoginDialog({ target, onClose }: TargetDialogProps): ReactNode {
  const setLogin = useAction(SetScanTargetLoginDocument);
  return (
    <ConfirmDialog
      dangerous
      title="Delete login"
      description="Scans will see only what a visitor can. They cannot show that anything found while signed in has been fixed."
      done="Login deleted"
      run={() => setLogin({ targetId: target.id, authType: "none" })}
      onClose={onClose}
    />
  );
}
