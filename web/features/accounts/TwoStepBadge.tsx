import type { ReactNode } from "react";
import { StatusBadge } from "#web/ui/StatusBadge.tsx";

export function TwoStepBadge({ isOn }: { isOn: boolean }): ReactNode {
  return (
    <StatusBadge
      status={isOn ? { label: "On", colour: "green" } : { label: "Off", colour: "grey" }}
    />
  );
}
