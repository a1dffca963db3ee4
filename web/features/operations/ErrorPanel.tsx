import { Code } from "@mantine/core";
import { SearchX } from "lucide-react";
import type { ReactNode } from "react";
import { countOf, formatDateTime } from "#domain/common";
import { toastSuccess } from "#web/lib/toast.ts";
import { useAction } from "#web/lib/use-action.ts";
import { useLive } from "#web/lib/use-live.ts";
import { EmptyState } from "#web/ui/EmptyState.tsx";
import { Facts } from "#web/ui/Facts.tsx";
import { Loaded } from "#web/ui/Loaded.tsx";
import { SidePanel } from "#web/ui/SidePanel.tsx";
import { TaskButton } from "#web/ui/TaskButton.tsx";
import {
  ResolveErrorDocument,
  TrackedErrorDocument,
  type TrackedErrorSubscription,
} from "./ErrorPanel.generated.ts";

interface DetailsProps {
  fault: NonNullable<TrackedErrorSubscription["fault"]>;
  onDone: () => void;
}

function Details({ fault, onDone }: DetailsProps): ReactNode {
  const resolveError = useAction(ResolveErrorDocument);
  const isOpen = fault.resolved_at === null;
  const toggle = async (): Promise<void> => {
    await resolveError({ errorId: fault.id, resolved: isOpen });
    toastSuccess(isOpen ? "Resolved. It reopens if it happens again." : "Reopened");
    onDone();
  };
  return (
    <>
      <Facts
        facts={[
          { label: "Message", value: fault.message, wide: true },
          { label: fault.source === "job" ? "Job" : "Page", value: fault.place },
          { label: "Seen", value: countOf(fault.occurrences, "time") },
          { label: "First seen", value: formatDateTime(fault.first_seen_at) },
          { label: "Last seen", value: formatDateTime(fault.last_seen_at) },
          { label: "Resolved", value: fault.resolved_at && formatDateTime(fault.resolved_at) },
        ]}
      />
      <TaskButton w="fit-content" variant={isOpen ? "filled" : "default"} run={toggle}>
        {isOpen ? "Mark resolved" : "Reopen"}
      </TaskButton>
      {fault.stack && (
        <Code block style={{ whiteSpace: "pre-wrap", overflowWrap: "anywhere" }}>
          {fault.stack}
        </Code>
      )}
    </>
  );
}

export function ErrorPanel({ id, onClose }: { id: string; onClose: () => void }): ReactNode {
  const result = useLive(TrackedErrorDocument, { id });
  const gone = <EmptyState icon={SearchX} title="This error is no longer listed" />;
  return (
    <SidePanel title="Tracked error" onClose={onClose}>
      <Loaded result={result}>
        {({ fault }) => (fault ? <Details fault={fault} onDone={onClose} /> : gone)}
      </Loaded>
    </SidePanel>
  );
}
