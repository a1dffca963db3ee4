import type { ReactNode } from "react";
import { useLocation } from "react-router-dom";
import { joined } from "#domain/common";
import { STAFF_SCANNING_PATH, type ScanningKind } from "#domain/projects";
import { useScanningProject } from "#web/features/findings/index.ts";
import { useSession } from "#web/lib/session.ts";
import { PageHeader } from "#web/ui/PageHeader.tsx";
import { TabLinks } from "#web/ui/TabLinks.tsx";
import { ImportButton } from "../importing/ImportButton.tsx";
import { serviceName } from "../kinds.ts";
import { KindSwitch } from "./KindSwitch.tsx";

interface Tab {
  label: string;
  /** The first step of each path that it holds. It leads to the first of them. */
  pages: string[];
}

function tabsOf(kind: ScanningKind, mayChange: boolean): Tab[] {
  const isInternal = kind === "internal";
  return [
    { label: "Dashboard", pages: ["dashboard"] },
    { label: "Findings", pages: ["findings", "details"] },
    { label: "Fixed", pages: ["fixed"] },
    { label: isInternal ? "Devices" : "Targets", pages: ["target"] },
    ...(isInternal && mayChange ? [{ label: "Install", pages: ["install"] }] : []),
    { label: "Scans", pages: ["scans", "compare"] },
    { label: "Activity", pages: ["activity"] },
  ];
}

const ALL_PROJECTS = { to: STAFF_SCANNING_PATH, label: "All scanning projects" };

export function ScanningHeader({ owner }: { owner: string }): ReactNode {
  const { project, kind, pathTo, mayChange } = useScanningProject();
  const { group } = useSession();
  const steps = useLocation().pathname.split("/");
  const tabs = tabsOf(kind, mayChange);
  const current = tabs.find(({ pages }) => pages.some((page) => steps.includes(page)))?.label;
  const service = serviceName(kind);
  return (
    <>
      <PageHeader
        title={project.name}
        documentTitle={joined(" · ", current, project.name)}
        description={joined(" · ", owner, service !== project.name && service)}
        back={group === "customer" ? undefined : ALL_PROJECTS}
        actions={
          <>
            <KindSwitch current={kind} organisationId={project.organisation_id} />
            <ImportButton />
          </>
        }
      />
      <TabLinks
        label="Scanning"
        tabs={tabs.map(({ label, pages }) => ({ label, to: pathTo(`/${pages[0]}`) }))}
        current={current ?? ""}
      />
    </>
  );
}
