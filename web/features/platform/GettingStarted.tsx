import { type ReactNode, Suspense, lazy } from "react";
import { useFlag } from "#web/lib/session.ts";

const Panels = lazy(() => import("./GettingStartedPanels.tsx"));

/** The home page's introduction to the user's role, and its checklist. */
export function GettingStarted(): ReactNode {
  const isOn = [useFlag("onboarding"), useFlag("checklist")].includes(true);
  return <Suspense>{isOn && <Panels />}</Suspense>;
}
