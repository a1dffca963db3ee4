import { Progress, Text } from "@mantine/core";
import type { ReactNode } from "react";

interface Props {
  done: number;
  total: number;
  /** Completes "3 of 8 …". */
  verb: string;
}

export function ProgressBar({ done, total, verb }: Props): ReactNode {
  return (
    <div style={{ minWidth: 130 }}>
      <Text size="sm" mb={4}>
        {done} of {total} {verb}
      </Text>
      <Progress
        value={total > 0 ? (done / total) * 100 : 0}
        size={6}
        aria-label={`Share ${verb}`}
      />
    </div>
  );
}
