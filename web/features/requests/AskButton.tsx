import { Button, type ButtonProps } from "@mantine/core";
import { useDisclosure } from "@mantine/hooks";
import { type ReactNode, Suspense, lazy } from "react";

// The home page shows the button, and must not wait for the form.
const AskDialog = lazy(() => import("./AskDialog.tsx"));

export function AskButton(props: ButtonProps): ReactNode {
  const [isOpen, dialog] = useDisclosure();
  return (
    <>
      <Button {...props} onClick={dialog.open}>
        Ask your account manager
      </Button>
      <Suspense>{isOpen && <AskDialog onClose={dialog.close} />}</Suspense>
    </>
  );
}
