import { Box, Group, Menu, Text, UnstyledButton, VisuallyHidden } from "@mantine/core";
import { ChevronDown, LogOut } from "lucide-react";
import type { ReactNode } from "react";
import { initials } from "#domain/common";
import { roleLabel } from "#domain/tenancy";
import { signOut } from "#web/lib/auth.ts";
import { useSession } from "#web/lib/session.ts";
import classes from "./Shell.module.css";

export function AccountMenu(): ReactNode {
  const { name, email, role } = useSession();
  return (
    <Menu position="bottom-end" shadow="md" width={240}>
      <Menu.Target>
        <UnstyledButton>
          <VisuallyHidden>Account: </VisuallyHidden>
          <Group gap={10} wrap="nowrap">
            <span className={classes.avatar}>{initials(name)}</span>
            <Box visibleFrom="sm">
              <Text size="sm" fw={600} lh={1.2}>
                {name}
              </Text>
              <Text size="xs" c="dimmed">
                {roleLabel(role)}
              </Text>
            </Box>
            <ChevronDown size={16} aria-hidden />
          </Group>
        </UnstyledButton>
      </Menu.Target>
      <Menu.Dropdown>
        <Menu.Label>{email}</Menu.Label>
        <Menu.Item leftSection={<LogOut size={16} aria-hidden />} onClick={() => void signOut()}>
          Sign out
        </Menu.Item>
      </Menu.Dropdown>
    </Menu>
  );
}
