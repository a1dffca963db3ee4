import type { ReactNode } from "react";
import { ClientList } from "#web/features/clients/index.ts";
import { useSession } from "#web/lib/session.ts";
import { PageHeader } from "#web/ui/PageHeader.tsx";
import { NextSteps } from "./NextSteps.tsx";
import { RecentProjects } from "./RecentProjects.tsx";
import { StageCounts } from "./StageCounts.tsx";

export default function HomePage(): ReactNode {
  const { name, role, group } = useSession();
  return (
    <>
      <PageHeader title={`Welcome, ${name.split(" ")[0]}`} documentTitle="Home" />
      {role === "partner-sales" ? (
        <ClientList />
      ) : (
        <>
          <NextSteps />
          {group !== "customer" && <StageCounts />}
          <RecentProjects />
        </>
      )}
    </>
  );
}
