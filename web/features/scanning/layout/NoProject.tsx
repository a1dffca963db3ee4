import { PowerOff } from "lucide-react";
import type { ReactNode } from "react";
import type { ScanningKind } from "#domain/projects";
import { useChosenOrganisationId, useSession } from "#web/lib/session.ts";
import { EmptyState } from "#web/ui/EmptyState.tsx";
import { PageHeader } from "#web/ui/PageHeader.tsx";
import { Panel } from "#web/ui/Panel.tsx";
import { GetScanningButton } from "../GetScanningButton.tsx";
import { KINDS, serviceName } from "../kinds.ts";
import { KindSwitch } from "./KindSwitch.tsx";

interface Props {
  kind: ScanningKind;
  organisationId: string;
  children: ReactNode;
}

function InPlaceOfProject({ kind, organisationId, children }: Props): ReactNode {
  return (
    <>
      <PageHeader
        title={serviceName(kind)}
        actions={<KindSwitch current={kind} organisationId={organisationId} />}
      />
      <Panel>{children}</Panel>
    </>
  );
}

export function NotBought({ kind }: { kind: ScanningKind }): ReactNode {
  const { icon, purpose } = KINDS[kind];
  return (
    <InPlaceOfProject kind={kind} organisationId={useChosenOrganisationId()}>
      <EmptyState
        icon={icon}
        title="This organisation does not have this service"
        action={<GetScanningButton kind={kind} />}
      >
        {purpose}
      </EmptyState>
    </InPlaceOfProject>
  );
}

export function TurnedOff({ kind, organisationId }: Omit<Props, "children">): ReactNode {
  const isAdmin = useSession().role === "platform-admin";
  return (
    <InPlaceOfProject kind={kind} organisationId={organisationId}>
      <EmptyState icon={PowerOff} title="This kind of scanning is turned off">
        Anything that it found before is kept.{" "}
        {isAdmin
          ? "You can turn it on among the feature flags in Administration."
          : "Your account manager can tell you more."}
      </EmptyState>
    </InPlaceOfProject>
  );
}
