import { Box } from "@mantine/core";
import type { ReactNode } from "react";
import { NavLink, useMatches, useSearchParams } from "react-router-dom";
import { useSession } from "#web/lib/session.ts";
import { Logo } from "#web/ui/Logo.tsx";
import { LegalLinks } from "#web/ui/PublicFrame.tsx";
import classes from "./Shell.module.css";
import { NAV_SECTIONS, ROUTES, type Route, mayOpen } from "./routes/index.ts";

/** Pages under this prefix show one organisation, which a partner chooses. */
export const SERVICE_PREFIX = "/application/";

/** A short list reads better without headings. */
const MOST_WITHOUT_HEADINGS = 8;

interface EntryProps {
  route: Route;
  onFollow: () => void;
}

function Entry({ route, onFollow }: EntryProps): ReactNode {
  const { path, nav } = route;
  const org = useSearchParams()[0].get("org");
  const current = useMatches().at(-1)?.handle as Route | undefined;
  if (!nav) return null;
  const layout = ROUTES.find((each) => each.path === current?.under)?.layout ?? current?.layout;
  const search = org && path.startsWith(SERVICE_PREFIX) ? `?org=${org}` : "";
  const holdsPage = current?.under === path || (route.tab && route.layout === layout);
  return (
    <NavLink
      to={path + search}
      className={classes.link}
      data-holds-page={holdsPage || undefined}
      onClick={onFollow}
    >
      <nav.icon size={18} aria-hidden />
      {nav.label}
    </NavLink>
  );
}

export function Navigation(props: { isOpen: boolean; onFollow: () => void }): ReactNode {
  const user = useSession();
  const listed = ROUTES.filter(
    (route) => route.nav && mayOpen(route, user) && route.nav.roles?.includes(user.role) !== false,
  );
  const sections = [undefined, ...NAV_SECTIONS]
    .map((name) => ({ name, routes: listed.filter(({ section }) => section === name) }))
    .filter(({ routes }) => routes.length > 0);
  return (
    <nav aria-label="Main" className={classes.navigation} data-open={props.isOpen || undefined}>
      <div className={classes.logo}>
        <Logo />
      </div>
      {sections.map(({ name, routes }) => (
        <div key={name ?? ""} role="group" aria-label={name} className={classes.section}>
          {name && listed.length > MOST_WITHOUT_HEADINGS && (
            <div className={classes.sectionName} aria-hidden>
              {name}
            </div>
          )}
          {routes.map((route) => (
            <Entry key={route.path} route={route} onFollow={props.onFollow} />
          ))}
        </div>
      ))}
      <Box className={classes.legal}>
        <LegalLinks />
      </Box>
    </nav>
  );
}
