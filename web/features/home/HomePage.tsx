import { type ReactNode, Suspense, lazy } from "react";
import { Navigate } from "react-router-dom";
import { PROJECT_READERS, SCHEDULERS } from "#domain/tenancy";
import { GettingStarted } from "#web/features/platform/index.ts";
import { RequestsPanel } from "#web/features/requests/index.ts";
import { SetupNotice } from "#web/features/setup/index.ts";
import { useFlag, useSession } from "#web/lib/session.ts";
import { PageHeader } from "#web/ui/PageHeader.tsx";
import { AuditorLoad } from "./AuditorLoad.tsx";
import { Countdowns } from "./Countdowns.tsx";
import { FirstStep } from "./FirstStep.tsx";
import { NeedsAttention } from "./NeedsAttention.tsx";
import { Portfolio } from "./Portfolio.tsx";
import { RecentProjects } from "./RecentProjects.tsx";
import { StageCounts } from "./StageCounts.tsx";

// Only a customer's people see these, so nobody else downloads them.
const SecurityScore = lazy(() => import("./SecurityScore.tsx"));
const Readiness = lazy(() => import("./Readiness.tsx"));
const ToDoCounts = lazy(() => import("./ToDoCounts.tsx"));
// The first page of the portal has a budget, and this panel is often empty.
const SalesTasks = lazy(() => import("./SalesTasks.tsx"));

export default function HomePage(): ReactNode {
  const { name, role, group } = useSession();
  const seesProjects = PROJECT_READERS.includes(role);
  const isStaff = group === "platform";
  const isOffered = useFlag("free-security-assessment") && role === "customer";
  if (role === "learner") return <Navigate to="/application/training" replace />;
  return (
    <>
      <PageHeader title={`Welcome, ${name.split(" ")[0]}`} documentTitle="Home" />
      {role === "platform-admin" && <SetupNotice />}
      {isOffered && <FirstStep isLeading />}
      <NeedsAttention />
      {(!isStaff || role === "platform-admin") && (
        <Suspense>
          <SalesTasks />
        </Suspense>
      )}
      {group === "customer" && (
        <Suspense>
          <Readiness />
          <ToDoCounts />
        </Suspense>
      )}
      <GettingStarted />
      {isStaff && <RequestsPanel />}
      {SCHEDULERS.includes(role) && <AuditorLoad />}
      {seesProjects && <Countdowns />}
      {group === "customer" && seesProjects && (
        <Suspense>
          <SecurityScore offer={isOffered && <FirstStep />} />
        </Suspense>
      )}
      {role === "partner-admin" && <Portfolio />}
      {seesProjects && <RecentProjects />}
      {!isStaff && <RequestsPanel />}
      {seesProjects && group !== "customer" && <StageCounts />}
    </>
  );
}
