import { CircleCheck } from "lucide-react";
import type { ReactNode } from "react";
import { EmptyState } from "#web/ui/EmptyState.tsx";
import { ProjectFindings } from "./ProjectFindings.tsx";

const NONE = (
  <EmptyState icon={CircleCheck} title="Nothing is fixed yet" level={3}>
    A finding comes here when a later scan shows that it has gone, or when someone marks it fixed.
  </EmptyState>
);

export default function FixedPage(): ReactNode {
  return (
    <ProjectFindings
      title="Fixed findings"
      description="A finding opens again if a later scan reports it."
      fixed={{ status: "fixed" }}
      initialSort="-fixed"
      empty={NONE}
    />
  );
}
