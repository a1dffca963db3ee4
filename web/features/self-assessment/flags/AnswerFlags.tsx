import { Stack } from "@mantine/core";
import type { ReactNode } from "react";
import { flagsOn } from "#domain/pre-marking";
import { type Entry, useWorkspace } from "../workspace.ts";
import { FlagNotice } from "./FlagNotice.tsx";

/** `announce` is for beside an input. A list of many answers must not read them all out. */
export function AnswerFlags({ entry, announce }: { entry: Entry; announce?: boolean }): ReactNode {
  const workspace = useWorkspace();
  const flags = flagsOn(workspace.flags, entry.id);
  const isCertified = workspace.state.stage === "certification";
  if (flags.length === 0) return null;
  const label = `Flags on ${entry.question.number}`;
  return (
    <Stack gap="xs" role={announce ? "status" : "group"} aria-label={label}>
      {flags.map((flag) => (
        <FlagNotice key={flag.rule_id} flag={flag} isCertified={isCertified} />
      ))}
    </Stack>
  );
}
