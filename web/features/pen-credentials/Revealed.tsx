import { Button, Code, Group, Stack, Text } from "@mantine/core";
import { useTimeout } from "@mantine/hooks";
import type { ReactNode } from "react";
import type { CredentialValue } from "#domain/pen-credentials";
import { CopyButton } from "#web/ui/CopyButton.tsx";
import { Dialog } from "#web/ui/Dialog.tsx";

const SHOWN_SECONDS = 60;

function Part({ label, text }: { label: string; text: string }): ReactNode {
  if (!text) return null;
  return (
    <Stack gap={6}>
      <Group justify="space-between">
        <Text size="sm" fw={600}>
          {label}
        </Text>
        <CopyButton text={text} size="xs" aria-label={`Copy ${label.toLowerCase()}`} />
      </Group>
      <Code
        block
        role="region"
        aria-label={label}
        tabIndex={0}
        translate="no"
        mah={220}
        fz="sm"
        style={{ whiteSpace: "pre-wrap", overflowWrap: "anywhere" }}
      >
        {text}
      </Code>
    </Stack>
  );
}

interface Props {
  label: string;
  value: CredentialValue;
  onHide: () => void;
}

export function Revealed({ label, value, onHide }: Props): ReactNode {
  useTimeout(onHide, SHOWN_SECONDS * 1000, { autoInvoke: true });
  return (
    <Dialog title={label} onClose={onHide} size="lg">
      <Stack>
        <Text size="sm" c="dimmed">
          The client can see that you revealed this. It hides itself after {SHOWN_SECONDS} seconds.
        </Text>
        <Part label="User name" text={value.username} />
        <Part label="Password or key" text={value.secret} />
        <Part label="Notes" text={value.notes} />
        <Button ml="auto" onClick={onHide}>
          Hide
        </Button>
      </Stack>
    </Dialog>
  );
}
