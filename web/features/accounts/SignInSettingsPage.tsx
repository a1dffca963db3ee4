import { Button, Switch } from "@mantine/core";
import { useDisclosure } from "@mantine/hooks";
import type { ReactNode } from "react";
import { emailInput } from "#domain/accounts";
import { useSession } from "#web/lib/session.ts";
import { toastError, toastSuccess } from "#web/lib/toast.ts";
import { useAction } from "#web/lib/use-action.ts";
import { useLive } from "#web/lib/use-live.ts";
import { DataTable } from "#web/ui/DataTable.tsx";
import { Loaded } from "#web/ui/Loaded.tsx";
import { Notice } from "#web/ui/Notice.tsx";
import { Panel } from "#web/ui/Panel.tsx";
import { FormDialog } from "#web/ui/form/FormDialog.tsx";
import { TextField } from "#web/ui/form/fields.tsx";
import {
  ResetSecondFactorDocument,
  SetSignInSettingsDocument,
  type SetSignInSettingsMutationVariables as Changes,
  SignInSettingsDocument,
  StaffSecondFactorsDocument,
} from "./SignInSettingsPage.generated.ts";
import { TwoStepBadge } from "./TwoStepBadge.tsx";

function Switches(): ReactNode {
  const { isMailDelivered, refresh } = useSession();
  const set = useAction(SetSignInSettingsDocument);
  const save = (changes: Changes): void => {
    set(changes).then(() => {
      toastSuccess("Setting saved");
      // The admin may now need a code themselves.
      refresh();
    }, toastError);
  };
  return (
    <Loaded result={useLive(SignInSettingsDocument, {})}>
      {({ sign_in_setting: [setting] }) => (
        <>
          <Switch
            label="Require two-step sign-in for staff"
            description="Staff who do not have it yet, you included, must set it up before they can do anything else."
            checked={setting?.staff_need_second_factor ?? false}
            onChange={({ target }) => save({ staffNeedSecondFactor: target.checked })}
          />
          <Switch
            label="Let anyone sign up"
            description="Once they confirm their email address, they become a client of the firm's direct partner."
            checked={setting?.is_sign_up_open ?? false}
            onChange={({ target }) => save({ isSignUpOpen: target.checked })}
          />
          {setting?.is_sign_up_open && !isMailDelivered && (
            <Notice colour="orange" title="Nobody can confirm their address yet">
              Mail reaches only the outbox until the server has an SMTP setting.
            </Notice>
          )}
        </>
      )}
    </Loaded>
  );
}

function LostPhoneButton(): ReactNode {
  const reset = useAction(ResetSecondFactorDocument);
  const [isOpen, dialog] = useDisclosure();
  return (
    <>
      <Button variant="default" onClick={dialog.open}>
        Help with a lost phone
      </Button>
      {isOpen && (
        <FormDialog
          title="Reset two-step sign-in"
          description="This lets any user, staff or not, back in with their password alone. First make sure that it is really they who asked. They are told by email."
          done="Two-step sign-in reset"
          dangerous
          schema={emailInput}
          initialValues={{ email: "" }}
          onSubmit={reset}
          onClose={dialog.close}
        >
          <TextField name="email" label="Their email address" type="email" autoComplete="off" />
        </FormDialog>
      )}
    </>
  );
}

export default function SignInSettingsPage(): ReactNode {
  return (
    <>
      <Panel title="Who may get in">
        <Switches />
      </Panel>
      <Panel flush title="Two-step sign-in among staff" aside={<LostPhoneButton />}>
        <Loaded result={useLive(StaffSecondFactorsDocument, {})}>
          {({ user: staff }) => (
            <DataTable
              label="Staff"
              rows={staff}
              // Whoever is looking is one of them.
              empty={null}
              columns={[
                { label: "Name", cell: ({ full_name }) => full_name },
                { label: "Email", cell: ({ email }) => email },
                {
                  label: "Two-step sign-in",
                  cell: (each) => <TwoStepBadge isOn={each.second_factor_at !== null} />,
                },
              ]}
            />
          )}
        </Loaded>
      </Panel>
    </>
  );
}
