import type { ReactNode } from "react";
import { Outlet, useMatches } from "react-router-dom";
import { useSession } from "#web/lib/session.ts";
import { PageHeader } from "#web/ui/PageHeader.tsx";
import { TabLinks } from "#web/ui/TabLinks.tsx";
import { ROUTES, type Route, mayOpen } from "./routes/index.ts";

/** A heading, and a tab for each route that shares the present one's layout. */
export function TabbedSection({ title }: { title: string }): ReactNode {
  const user = useSession();
  const current = useMatches().at(-1)?.handle as Route;
  const tabs = ROUTES.flatMap((route) =>
    route.tab && route.layout === current.layout && mayOpen(route, user)
      ? { label: route.tab, to: route.path }
      : [],
  );
  return (
    <>
      <PageHeader title={title} documentTitle={`${current.tab} · ${title}`} />
      <TabLinks label={title} tabs={tabs} current={current.tab ?? ""} />
      <Outlet />
    </>
  );
}
