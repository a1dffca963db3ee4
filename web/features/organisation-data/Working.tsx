import { Progress, Text } from "@mantine/core";
import type { ReactNode } from "react";

export function Working({ percent, step }: { percent: number; step: string }): ReactNode {
  return (
    <div style={{ minWidth: 130 }}>
      <Text size="sm" mb={4} role="status">
        {step}
      </Text>
      <Progress value={percent} size={6} aria-label={step} />
    </div>
  );
}
