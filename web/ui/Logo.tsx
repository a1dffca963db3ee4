import { Group, Text } from "@mantine/core";
import type { ReactNode } from "react";
import { firmName } from "#web/lib/auth.ts";
import { useObservable } from "#web/lib/observable.ts";

export function Logo({ size = 32 }: { size?: number }): ReactNode {
  return (
    <Group gap={10} wrap="nowrap">
      <img src="/favicon.svg" alt="" width={size} height={size} />
      <Text component="span" fw={700} fz={size * 0.56} lts="-0.02em" c="black" truncate>
        {useObservable(firmName)}
      </Text>
    </Group>
  );
}
