import { Box, Burger, Group, Text } from "@mantine/core";
import { useDidUpdate, useDisclosure } from "@mantine/hooks";
import { type ReactNode, Suspense, lazy, useRef } from "react";
import { NavLink, Outlet, useLocation, useNavigation, useSearchParams } from "react-router-dom";
import { InboxButton } from "#web/features/notifications/index.ts";
import { useObservable } from "#web/lib/observable.ts";
import { useSession } from "#web/lib/session.ts";
import { isDisconnected } from "#web/lib/socket.ts";
import { Logo } from "#web/ui/Logo.tsx";
import { Notice } from "#web/ui/Notice.tsx";
import { LegalLinks } from "#web/ui/PublicFrame.tsx";
import { AccountMenu } from "./AccountMenu.tsx";
import classes from "./Shell.module.css";
import { ROUTES, mayOpen } from "./routes/index.ts";

const ClientPicker = lazy(() => import("./ClientPicker.tsx"));

/** Pages under this prefix show one organisation, which a partner chooses. */
const SERVICE_PREFIX = "/application/";

function NavigationLinks({ onFollow }: { onFollow: () => void }): ReactNode {
  const user = useSession();
  const org = useSearchParams()[0].get("org");
  return ROUTES.map((route) => {
    const { path, nav } = route;
    if (!nav || !mayOpen(route, user) || nav.roles?.includes(user.role) === false) return null;
    const search = org && path.startsWith(SERVICE_PREFIX) ? `?org=${org}` : "";
    return (
      <NavLink key={path} to={path + search} className={classes.link} onClick={onFollow}>
        <nav.icon size={18} aria-hidden />
        {nav.label}
      </NavLink>
    );
  });
}

export function Shell(): ReactNode {
  const { role, orgName } = useSession();
  const { pathname } = useLocation();
  const [isMenuOpen, menu] = useDisclosure();
  const main = useRef<HTMLElement>(null);
  // A screen reader then starts each new page from its top, as it would after a real page load.
  useDidUpdate(() => {
    if (!main.current?.contains(document.activeElement))
      main.current?.focus({ preventScroll: true });
  }, [pathname]);

  return (
    <>
      <a href="#main" className={classes.skip}>
        Skip to content
      </a>
      {useNavigation().state === "loading" && <div className={classes.navigating} />}
      <nav aria-label="Main" className={classes.sidebar} data-open={isMenuOpen || undefined}>
        <Group h="var(--header-height)" px={8} mb={8} visibleFrom="md">
          <Logo />
        </Group>
        <NavigationLinks onFollow={menu.close} />
        <Box mt="auto" px={12}>
          <LegalLinks />
        </Box>
      </nav>
      <div className={classes.content}>
        <header className={classes.header}>
          <Burger
            hiddenFrom="md"
            size="sm"
            aria-label="Menu"
            aria-expanded={isMenuOpen}
            opened={isMenuOpen}
            onClick={menu.toggle}
          />
          <Box flex={1} miw={0}>
            {role === "partner-admin" && pathname.startsWith(SERVICE_PREFIX) ? (
              <Suspense>
                <ClientPicker />
              </Suspense>
            ) : (
              <Text fw={600} truncate>
                {orgName}
              </Text>
            )}
          </Box>
          <InboxButton />
          <AccountMenu />
        </header>
        <main id="main" ref={main} tabIndex={-1} className={classes.main}>
          {useObservable(isDisconnected) && (
            <Notice role="status" colour="orange" title="Reconnecting">
              This page may be out of date. Anything you type is kept until it can be saved.
            </Notice>
          )}
          <Outlet />
        </main>
      </div>
    </>
  );
}
