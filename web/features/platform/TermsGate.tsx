import { type ReactNode, Suspense, lazy, useState } from "react";
import { useLocation } from "react-router-dom";
import { useSession } from "#web/lib/session.ts";
import { LoadingScreen } from "#web/ui/LoadingScreen.tsx";

const AcceptTerms = lazy(() => import("./AcceptTerms.tsx"));

/** Stands in for the portal until the user has accepted the terms. An impersonator is not asked. */
export function TermsGate({ children }: { children: ReactNode }): ReactNode {
  const { hasAcceptedTerms, impersonatorName } = useSession();
  const { pathname } = useLocation();
  // New terms wait for the next page, so that they never take away a half-filled form.
  const [admittedTo, admit] = useState<string>();
  const mayPass = hasAcceptedTerms || impersonatorName !== null;
  if (mayPass && admittedTo !== pathname) admit(pathname);
  if (mayPass || admittedTo === pathname) return children;
  if (admittedTo !== undefined) admit(undefined);
  return (
    <Suspense fallback={<LoadingScreen />}>
      <AcceptTerms />
    </Suspense>
  );
}
