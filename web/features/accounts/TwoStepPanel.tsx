import { Button, Group, Text } from "@mantine/core";
import { useDisclosure } from "@mantine/hooks";
import { type ReactNode, useState } from "react";
import { type SecondFactorOffer, currentPasswordInput } from "#domain/accounts";
import { useSession } from "#web/lib/session.ts";
import { useRead } from "#web/lib/use-live.ts";
import { Dialog } from "#web/ui/Dialog.tsx";
import { Loaded } from "#web/ui/Loaded.tsx";
import { Panel } from "#web/ui/Panel.tsx";
import { TaskButton } from "#web/ui/TaskButton.tsx";
import { FormDialog } from "#web/ui/form/FormDialog.tsx";
import { CurrentPasswordField } from "./CurrentPasswordField.tsx";
import { EnrolForm, requestOffer } from "./EnrolForm.tsx";
import { TwoStepBadge } from "./TwoStepBadge.tsx";
import { OwnAccountDocument } from "./account.generated.ts";
import { useCredentialChange } from "./use-credential-change.ts";

function TurnOffButton(): ReactNode {
  const { email } = useSession();
  const [isOpen, dialog] = useDisclosure();
  const done = "Two-step sign-in is off";
  const turnOff = useCredentialChange("remove-second-factor", { title: done, email });
  return (
    <>
      <Button variant="default" onClick={dialog.open}>
        Turn off
      </Button>
      {isOpen && (
        <FormDialog
          title="Turn off two-step sign-in"
          description="Your password alone will then be enough to get into your account."
          done={done}
          dangerous
          schema={currentPasswordInput}
          initialValues={{ currentPassword: "" }}
          onSubmit={turnOff}
          onClose={dialog.close}
        >
          <CurrentPasswordField />
        </FormDialog>
      )}
    </>
  );
}

function EnrolButton({ isOn }: { isOn: boolean }): ReactNode {
  const [offer, setOffer] = useState<SecondFactorOffer>();
  const label = isOn ? "Move to another phone" : "Set up an app";
  return (
    <>
      <TaskButton variant={isOn ? "default" : "filled"} run={() => requestOffer().then(setOffer)}>
        {label}
      </TaskButton>
      {offer && (
        <Dialog
          title={label}
          size="lg"
          closeOnClickOutside={false}
          onClose={() => setOffer(undefined)}
        >
          <EnrolForm offer={offer} />
        </Dialog>
      )}
    </>
  );
}

export function TwoStepPanel(): ReactNode {
  const result = useRead(OwnAccountDocument, {});
  return (
    <Panel
      title="Two-step sign-in"
      description="After your password, you give a 6-digit code from an app on your phone."
      aside={result.data && <TwoStepBadge isOn={result.data.account.hasSecondFactor} />}
    >
      <Loaded result={result}>
        {({ account: { hasSecondFactor, mustKeepSecondFactor } }) => (
          <Group gap="xs">
            <EnrolButton isOn={hasSecondFactor} />
            {hasSecondFactor && !mustKeepSecondFactor && <TurnOffButton />}
            {mustKeepSecondFactor && (
              <Text size="sm" c="dimmed">
                The firm requires it of all its staff.
              </Text>
            )}
          </Group>
        )}
      </Loaded>
    </Panel>
  );
}
