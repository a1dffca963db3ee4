import { Button, type ButtonProps } from "@mantine/core";
import { useDisclosure } from "@mantine/hooks";
import { type ReactNode, Suspense, lazy } from "react";

// The home page shows the button, and must not wait for the form.
const AskDialog = lazy(() => import("./AskDialog.tsx"));

export function AskButton({ subject, ...props }: ButtonProps & { subject?: string }): ReactNode {
  const [isOpen, dialog] = useDisclosure();
  return (
    <>
      <Button {...props} onClick={dialog.open}>
        Ask your account manager
      </Button>
      <Suspense>{isOpen && <AskDialog subject={subject} onClose={dialog.close} />}</Suspense>
    </>
  );
}
