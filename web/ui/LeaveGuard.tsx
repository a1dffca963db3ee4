import { Button, Group, Text } from "@mantine/core";
import { useWindowEvent } from "@mantine/hooks";
import type { ReactNode } from "react";
import { useBlocker } from "react-router-dom";
import { Dialog } from "./Dialog.tsx";

/** Asks before the page is left with something unsaved. */
export function LeaveGuard({ isUnsaved }: { isUnsaved: boolean }): ReactNode {
  const blocker = useBlocker(isUnsaved);
  useWindowEvent("beforeunload", (event) => {
    if (isUnsaved) event.preventDefault();
  });
  if (blocker.state !== "blocked") return null;
  return (
    <Dialog title="You have unsaved changes" onClose={blocker.reset}>
      <Text size="sm">If you leave now, they are lost.</Text>
      <Group justify="flex-end" gap="xs" mt="lg">
        <Button variant="default" onClick={blocker.reset}>
          Keep editing
        </Button>
        <Button color="red.9" onClick={blocker.proceed}>
          Leave without saving
        </Button>
      </Group>
    </Dialog>
  );
}
