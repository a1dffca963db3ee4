import { Button } from "@mantine/core";
import type { ReactNode } from "react";
import { CollectorInstall } from "#web/features/internal-scanning/index.ts";
import { useSession } from "#web/lib/session.ts";
import { useUrlState } from "#web/lib/use-url-state.ts";
import { Columns } from "#web/ui/Columns.tsx";
import { Loaded } from "#web/ui/Loaded.tsx";
import { AgentInstall } from "./AgentInstall.tsx";
import { SyncPanel } from "./QualysStatus.tsx";
import { LinkPanel } from "./admin/LinkPanel.tsx";
import { type QualysLink, useQualysLink } from "./use-link.ts";

function Linked({ link }: { link: QualysLink }): ReactNode {
  const url = useUrlState();
  const wantsCollector = url.get("with") === "collector";
  const switcher = (
    <Button variant="default" onClick={() => url.set({ with: wantsCollector ? "" : "collector" })}>
      {wantsCollector ? "Use the Qualys agent" : "Use the collector"}
    </Button>
  );
  if (wantsCollector) return <CollectorInstall switcher={switcher} />;
  return (
    <Columns asideWidth={380} aside={<SyncPanel link={link} />}>
      <AgentInstall key={link.id} hasKey={link.has_agent_key} switcher={switcher} />
    </Columns>
  );
}

export default function InstallPage(): ReactNode {
  const isAdmin = useSession().role === "platform-admin";
  return (
    <Loaded result={useQualysLink()}>
      {({ qualys_link: [link] }) => (
        <>
          {isAdmin && <LinkPanel />}
          {link ? <Linked link={link} /> : <CollectorInstall />}
        </>
      )}
    </Loaded>
  );
}
