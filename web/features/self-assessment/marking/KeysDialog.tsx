import { Group, Kbd, Modal, Stack, Switch, Text } from "@mantine/core";
import type { ReactNode } from "react";
import { KEY_HELP } from "./shortcuts.ts";

interface Props {
  areOn: boolean;
  onSwitch: (areOn: boolean) => void;
  onClose: () => void;
}

export function KeysDialog({ areOn, onSwitch, onClose }: Props): ReactNode {
  return (
    <Modal opened title="Keyboard shortcuts" onClose={onClose} padding="lg">
      <Stack gap="xs">
        {Object.entries(KEY_HELP).map(([key, effect]) => (
          <Group key={key} justify="space-between" wrap="nowrap">
            <Text size="sm">{effect}</Text>
            <Kbd>{key}</Kbd>
          </Group>
        ))}
        <Switch
          mt="md"
          label="Use single-key shortcuts"
          checked={areOn}
          onChange={(event) => onSwitch(event.currentTarget.checked)}
        />
      </Stack>
    </Modal>
  );
}
