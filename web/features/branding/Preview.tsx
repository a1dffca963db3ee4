import { Anchor, Button, Group, Stack, Text } from "@mantine/core";
import { House } from "lucide-react";
import type { ReactNode } from "react";
import type { Brand } from "#domain/branding";
import { Logo } from "#web/ui/Logo.tsx";
import { StatusBadge } from "#web/ui/StatusBadge.tsx";
import { brandVariables } from "#web/ui/theme.ts";
import classes from "./branding.module.css";

/** The portal's own components under a brand that may not be saved yet. Nothing in it is live. */
export function Preview({ brand }: { brand: Brand }): ReactNode {
  return (
    <figure className={classes.preview} style={brandVariables(brand)} aria-label="Preview">
      <Group justify="space-between" wrap="nowrap" className={classes.previewHeader}>
        <Logo brand={brand} size={28} />
        <Text size="xs" c="dimmed">
          Preview
        </Text>
      </Group>
      <Stack p="md">
        <div className={classes.selected}>
          <House size={18} aria-hidden />
          The selected page
        </div>
        <Text size="sm">
          Text with{" "}
          <Anchor component="span" size="sm" underline="always">
            a link
          </Anchor>{" "}
          in it.
        </Text>
        <Group gap="sm">
          <Button component="span">Main button</Button>
          <Button component="span" className={classes.hovered}>
            Under the pointer
          </Button>
          <Button component="span" variant="light">
            Lesser button
          </Button>
        </Group>
        <Group gap="xs">
          <StatusBadge status={{ label: "Certified", colour: "green" }} />
          <StatusBadge status={{ label: "Failed", colour: "red" }} />
          <Text size="xs" c="dimmed">
            Status colours never change.
          </Text>
        </Group>
      </Stack>
    </figure>
  );
}
