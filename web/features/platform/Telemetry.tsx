import { type ReactNode, Suspense, lazy } from "react";
import { useRead } from "#web/lib/use-live.ts";
import { OptionalScriptsDocument } from "./Telemetry.generated.ts";

const OptionalScripts = lazy(() => import("./OptionalScripts.tsx"));

/** The operator's analytics and tour. Only behind the guard: a public page's address can be a secret. */
export function Telemetry(): ReactNode {
  const scripts = useRead(OptionalScriptsDocument, {}).data?.optionalScripts;
  if (!import.meta.env.PROD || !scripts || !(scripts.analyticsUrl ?? scripts.tourUrl)) return null;
  return (
    <Suspense>
      <OptionalScripts {...scripts} />
    </Suspense>
  );
}
