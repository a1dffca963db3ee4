import { Box, Group, Menu, Text, UnstyledButton, VisuallyHidden } from "@mantine/core";
import { Check, ChevronDown, LogOut } from "lucide-react";
import type { ReactNode } from "react";
import { initials } from "#domain/common";
import { roleLabel } from "#domain/tenancy";
import { switchTo } from "#web/lib/acting.ts";
import { signOut } from "#web/lib/auth.ts";
import { useSession } from "#web/lib/session.ts";
import { useEndImpersonation } from "./ImpersonationBanner.tsx";
import classes from "./Shell.module.css";

function RoleChoices(): ReactNode {
  const [current, ...others] = useSession().roles;
  if (!current || others.length === 0) return null;
  return (
    <>
      <Menu.Divider />
      <Menu.Label>Switch role</Menu.Label>
      {[current, ...others].map((held) => (
        <Menu.Item
          key={held.role + held.orgId}
          aria-current={held === current}
          rightSection={held === current && <Check size={16} aria-hidden />}
          onClick={() => switchTo({ role: held.role, orgId: held.orgId })}
        >
          {roleLabel(held.role)}
          <Text size="xs" c="dimmed">
            {held.orgName}
          </Text>
        </Menu.Item>
      ))}
      <Menu.Divider />
    </>
  );
}

export function AccountMenu(): ReactNode {
  const { name, email, role } = useSession();
  const endImpersonation = useEndImpersonation();
  return (
    <Menu width={260}>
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
      <Menu.Dropdown mah="80vh" style={{ overflowY: "auto" }}>
        <Menu.Label>{email}</Menu.Label>
        <RoleChoices />
        <Menu.Item
          leftSection={<LogOut size={16} aria-hidden />}
          onClick={() => void endImpersonation().then(signOut)}
        >
          Sign out
        </Menu.Item>
      </Menu.Dropdown>
    </Menu>
  );
}
