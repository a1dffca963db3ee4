import { Button } from "@mantine/core";
import type { ReactNode } from "react";
import { Link } from "react-router-dom";
import { useScanningProject } from "#web/features/findings/index.ts";

/** The first step towards a project's first scan. */
export function FirstStepButton(): ReactNode {
  const { kind, pathTo, mayChange } = useScanningProject();
  if (!mayChange) return null;
  const isInternal = kind === "internal";
  return (
    <Button component={Link} to={pathTo(isInternal ? "/install" : "/target")}>
      {isInternal ? "Set up devices" : "Set up targets"}
    </Button>
  );
}
