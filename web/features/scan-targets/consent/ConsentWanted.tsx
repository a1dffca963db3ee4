import { Button } from "@mantine/core";
import { useDisclosure } from "@mantine/hooks";
import type { ReactNode } from "react";
import { countOf, formatDate } from "#domain/common";
import { CONSENT_ASKERS, CONSENT_GIVERS } from "#domain/scan-targets";
import { useScanningProject } from "#web/features/findings/index.ts";
import { useSession } from "#web/lib/session.ts";
import { useLive } from "#web/lib/use-live.ts";
import { Loaded } from "#web/ui/Loaded.tsx";
import { Notice } from "#web/ui/Notice.tsx";
import { Panel } from "#web/ui/Panel.tsx";
import type { ListedTarget } from "../use-targets.ts";
import { AskConsentDialog } from "./AskConsentDialog.tsx";
import { OpenConsentRequestDocument } from "./ConsentWanted.generated.ts";
import { GiveConsentDialog } from "./GiveConsentDialog.tsx";

function LinkSent({ sent }: { sent: { recipient_name: string; expires_at: string } }): ReactNode {
  const hasLapsed = new Date(sent.expires_at) <= new Date();
  return (
    <Notice colour={hasLapsed ? "orange" : "blue"} title={`Link sent to ${sent.recipient_name}`}>
      It {hasLapsed ? "expired on" : "works once, until"} {formatDate(sent.expires_at)}.
    </Notice>
  );
}

/** Leads to giving consent or to asking for it, whichever this user can do. */
export function ConsentWanted({ targets }: { targets: ListedTarget[] }): ReactNode {
  const { project } = useScanningProject();
  const { role, orgId, impersonatorName } = useSession();
  const result = useLive(OpenConsentRequestDocument, { projectId: project.id });
  const [isOpen, dialog] = useDisclosure();
  const speaksForOwner = orgId === project.organisation_id && CONSENT_GIVERS.includes(role);
  const mayGive = speaksForOwner && !impersonatorName;
  const mayAsk = !speaksForOwner && CONSENT_ASKERS.includes(role);
  const Dialog = mayGive ? GiveConsentDialog : AskConsentDialog;
  return (
    <Loaded result={result}>
      {({ project_by_pk: found }) => {
        const owner = found?.organisation.name ?? "";
        const sent = found?.scan_consent_requests[0];
        const askLabel = sent ? "Send a new link" : "Ask for consent";
        const button = <Button onClick={dialog.open}>{mayGive ? "Give consent" : askLabel}</Button>;
        return (
          <>
            <Panel
              title={`${countOf(targets.length, "target needs", "targets need")} consent`}
              description={
                impersonatorName
                  ? "You cannot consent while acting as someone else. Stop acting as them, and ask by a mailed link."
                  : `Only someone at ${owner} can give it. A target that is added later needs its own.`
              }
              aside={(mayGive || mayAsk) && button}
            >
              {sent && <LinkSent sent={sent} />}
            </Panel>
            {isOpen && <Dialog owner={owner} targets={targets} onClose={dialog.close} />}
          </>
        );
      }}
    </Loaded>
  );
}
