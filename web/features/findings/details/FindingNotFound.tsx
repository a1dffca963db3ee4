import { SearchX } from "lucide-react";
import type { ReactNode } from "react";
import { EmptyState } from "#web/ui/EmptyState.tsx";

export function FindingNotFound(): ReactNode {
  return (
    <EmptyState icon={SearchX} title="Finding not found">
      This project has no such finding. Check that the link is complete.
    </EmptyState>
  );
}
