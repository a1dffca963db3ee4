import { Anchor, Drawer, Stack, Title } from "@mantine/core";
import type { ReactNode } from "react";
import { useFocusReturn } from "#web/lib/use-focus-return.ts";
import { useOpenRow } from "#web/lib/use-open-row.ts";

interface Props {
  title: string;
  onClose: () => void;
  children: ReactNode;
}

/** Mantine gives Escape to every open layer, but it is meant for the top one alone. */
function isUnderDialog(): boolean {
  return document.querySelector(".mantine-Modal-content") !== null;
}

/** A row's details, over a list that keeps its place. Render it only while it is open. */
export function SidePanel({ title, onClose, children }: Props): ReactNode {
  useFocusReturn();
  const close = (): void => {
    if (!isUnderDialog()) onClose();
  };
  return (
    <Drawer.Root opened position="right" size="lg" padding="lg" onClose={close}>
      <Drawer.Overlay />
      <Drawer.Content style={{ overflowWrap: "anywhere" }}>
        {/* Or its <header> would count as a second banner. */}
        <Drawer.Header role="none" mah="35dvh" style={{ alignItems: "start", overflowY: "auto" }}>
          <Drawer.Title fz="lg" fw={650} lh={1.4}>
            {title}
          </Drawer.Title>
          <Drawer.CloseButton aria-label="Close" />
        </Drawer.Header>
        <Drawer.Body>
          <Stack gap="lg">{children}</Stack>
        </Drawer.Body>
      </Drawer.Content>
    </Drawer.Root>
  );
}

/** The text in a row that opens its side panel. */
export function RowOpener({ id, children }: { id: string; children: ReactNode }): ReactNode {
  const { open } = useOpenRow();
  return (
    <Anchor
      component="button"
      size="sm"
      fw={600}
      ta="left"
      style={{ overflowWrap: "anywhere" }}
      onClick={() => open(id)}
    >
      {children}
    </Anchor>
  );
}

/** A headed part of a side panel. */
export function PanelPart({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <Stack gap={6}>
      <Title order={3}>{title}</Title>
      {children}
    </Stack>
  );
}
