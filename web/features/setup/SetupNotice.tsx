import { Anchor } from "@mantine/core";
import type { ReactNode } from "react";
import { Link } from "react-router-dom";
import { useLive } from "#web/lib/use-live.ts";
import { Notice } from "#web/ui/Notice.tsx";
import { SetupProgressDocument } from "./steps.generated.ts";
import { STEPS, stepsDone } from "./steps.ts";

/** Leads a platform admin to the checklist, until it is complete. */
export function SetupNotice(): ReactNode {
  const progress = useLive(SetupProgressDocument, {}).data?.setup_progress[0];
  const next = progress && STEPS.find(({ key }) => !progress[key]);
  if (!next) return null;
  return (
    <Notice colour="blue" title="Finish setting up your firm">
      {stepsDone(progress)} of {STEPS.length} steps are done. Next: {next.title}.{" "}
      <Anchor component={Link} to="/admin" size="sm" fw={600} underline="always">
        Open the checklist
      </Anchor>
    </Notice>
  );
}
