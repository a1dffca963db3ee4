import { Group, Stack, Text } from "@mantine/core";
import type { ReactNode } from "react";
import { OrganisationPicker } from "#web/features/audit/index.ts";
import { useSession } from "#web/lib/session.ts";
import { toastError } from "#web/lib/toast.ts";
import { useAction } from "#web/lib/use-action.ts";
import { Dialog } from "#web/ui/Dialog.tsx";
import { Notice } from "#web/ui/Notice.tsx";
import { TaskButton } from "#web/ui/TaskButton.tsx";
import { UserText } from "#web/ui/UserText.tsx";
import { SetFlagAllowanceDocument } from "./FlagsPage.generated.ts";

interface Props {
  flag: { id: string; name: string; enabled: boolean };
  allowed: { id: string; name: string }[];
  onClose: () => void;
}

export function AllowListDialog({ flag, allowed, onClose }: Props): ReactNode {
  const { refresh } = useSession();
  const setAllowance = useAction(SetFlagAllowanceDocument);
  const change = async (organisationId: string, isAllowed: boolean): Promise<void> => {
    await setAllowance({ flag: flag.id, organisationId, allowed: isAllowed });
    refresh();
  };
  return (
    <Dialog title={`Allow-list for ${flag.name}`} onClose={onClose}>
      <Stack>
        <Text size="sm">
          While the flag is on, it applies to these organisations and their clients. An empty list
          means everyone. Changes are saved as you make them.
        </Text>
        <OrganisationPicker
          label="Add an organisation"
          value=""
          onChange={(id) => void change(id, true).catch(toastError)}
        />
        {allowed.map(({ id, name }) => (
          <Group key={id} justify="space-between" wrap="nowrap">
            <UserText fw={500}>{name}</UserText>
            <TaskButton
              variant="default"
              size="xs"
              flex="none"
              aria-label={`Remove ${name}`}
              run={() => change(id, false)}
            >
              Remove
            </TaskButton>
          </Group>
        ))}
        {flag.enabled && allowed.length === 1 && (
          <Notice colour="orange">Removing the last one turns the flag on for everyone.</Notice>
        )}
      </Stack>
    </Dialog>
  );
}
