import { Group, Text } from "@mantine/core";
import type { ReactNode } from "react";
import { formatDateTime } from "#domain/common";

/** The first line of a mail or an inbox item, with when it was written. */
export function MessageHeading({ at, children }: { at: string; children: ReactNode }): ReactNode {
  return (
    <Group justify="space-between" gap="2px 16px">
      <Group gap="4px 10px" miw={0}>
        {children}
      </Group>
      <Text component="time" dateTime={at} size="xs" c="dimmed">
        {formatDateTime(at)}
      </Text>
    </Group>
  );
}
