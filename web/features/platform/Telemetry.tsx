import { useDidUpdate } from "@mantine/hooks";
import { type ReactNode, Suspense, lazy } from "react";
import { useFlag } from "#web/lib/session.ts";
import { useRead } from "#web/lib/use-live.ts";
import { OptionalScriptsDocument } from "./Telemetry.generated.ts";

const OptionalScripts = lazy(() => import("./OptionalScripts.tsx"));

/** The operator's analytics and tour. Only behind the guard: a public page's address can be a secret. */
export function Telemetry(): ReactNode {
  const { data, retry } = useRead(OptionalScriptsDocument, {});
  useDidUpdate(retry, [useFlag("product-analytics-tour")]);
  const scripts = data?.optionalScripts;
  if (!import.meta.env.PROD || !scripts || !(scripts.analyticsUrl ?? scripts.tourUrl)) return null;
  return (
    <Suspense>
      <OptionalScripts {...scripts} />
    </Suspense>
  );
}
