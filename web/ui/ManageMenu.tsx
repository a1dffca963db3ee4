import { Button, Menu } from "@mantine/core";
import { ChevronDown } from "lucide-react";
import type { ReactNode } from "react";

/** A row's menu. The name tells its button from the other rows' for a screen reader. */
export function ManageMenu({ name, children }: { name: string; children: ReactNode }): ReactNode {
  return (
    <Menu position="bottom-end">
      <Menu.Target>
        <Button
          variant="default"
          size="xs"
          aria-label={`Manage ${name}`}
          rightSection={<ChevronDown size={14} aria-hidden />}
        >
          Manage
        </Button>
      </Menu.Target>
      <Menu.Dropdown>{children}</Menu.Dropdown>
    </Menu>
  );
}
