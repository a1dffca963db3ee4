import { type ReactNode, useEffect } from "react";
import { useLocation, useMatches } from "react-router-dom";
import { CookieBanner } from "./CookieChoice.tsx";
import type { OptionalScriptsQuery } from "./Telemetry.generated.ts";
import { useCookieChoice } from "./cookie-choice.ts";

declare global {
  interface Window {
    /** The queue that tag managers and analytics scripts read. */
    dataLayer?: object[];
  }
}

function useScript(url: string | null): void {
  useEffect(() => {
    if (!url || [...document.scripts].some(({ src }) => src === url)) return;
    const script = Object.assign(document.createElement("script"), { src: url, async: true });
    script.dataset.optional = "";
    document.head.append(script);
  }, [url]);
}

/** Reports the route's pattern, such as /projects/:id, so that no id or search leaves the portal. */
function usePageLoads(isWanted: boolean): void {
  const { pathname } = useLocation();
  const page = (useMatches().at(-1)?.handle as { path: string } | undefined)?.path;
  useEffect(() => {
    if (isWanted) (window.dataLayer ??= []).push({ event: "page_load", page });
  }, [isWanted, page, pathname]);
}

export default function OptionalScripts(urls: OptionalScriptsQuery["optionalScripts"]): ReactNode {
  const [choice] = useCookieChoice();
  const isAccepted = choice === "accepted";
  useScript(isAccepted ? urls.analyticsUrl : null);
  useScript(isAccepted ? urls.tourUrl : null);
  usePageLoads(isAccepted && urls.analyticsUrl !== null);
  return choice === "unasked" && <CookieBanner />;
}
