import { Anchor, Group } from "@mantine/core";
import type { ReactNode } from "react";
import { Link } from "react-router-dom";
import { useWorkspace } from "../workspace.ts";

/** A run of links to pages of this assessment. */
export function Links({ places }: { places: { label: string; page: string }[] }): ReactNode {
  const { pathTo } = useWorkspace();
  return (
    <Group gap="4px 14px">
      {places.map(({ label, page }) => (
        <Anchor key={page} component={Link} to={pathTo(page)} size="sm" underline="always">
          {label}
        </Anchor>
      ))}
    </Group>
  );
}
