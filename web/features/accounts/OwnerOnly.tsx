import { UserLock } from "lucide-react";
import type { ReactNode } from "react";
import { useSession } from "#web/lib/session.ts";
import { EmptyState } from "#web/ui/EmptyState.tsx";
import { Panel } from "#web/ui/Panel.tsx";

/** Spares an impersonator forms that the server would refuse. */
export function OwnerOnly({ what, children }: { what: string; children: ReactNode }): ReactNode {
  const { name, impersonatorName } = useSession();
  if (!impersonatorName) return children;
  return (
    <Panel>
      <EmptyState icon={UserLock} title={`Only ${name} can manage ${what}`}>
        This stays closed while you act as someone else.
      </EmptyState>
    </Panel>
  );
}
