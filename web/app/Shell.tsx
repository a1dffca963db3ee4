import { Box, Burger, Text } from "@mantine/core";
import { useDidUpdate, useElementSize } from "@mantine/hooks";
import { type ReactNode, Suspense, lazy, useRef } from "react";
import { Outlet, useLocation, useNavigation } from "react-router-dom";
import { InboxButton } from "#web/features/notifications/index.ts";
import { SearchButton } from "#web/features/search/index.ts";
import { useObservable } from "#web/lib/observable.ts";
import { useFlag, useSession } from "#web/lib/session.ts";
import { isDisconnected } from "#web/lib/socket.ts";
import { Notice } from "#web/ui/Notice.tsx";
import { AccountMenu } from "./AccountMenu.tsx";
import { ImpersonationBanner } from "./ImpersonationBanner.tsx";
import { Navigation, SERVICE_PREFIX } from "./Navigation.tsx";
import classes from "./Shell.module.css";
import { usePhoneMenu } from "./use-phone-menu.ts";

const ClientPicker = lazy(() => import("./ClientPicker.tsx"));

export function Shell(): ReactNode {
  const { role, orgName } = useSession();
  const { pathname } = useLocation();
  // Deals share the services' prefix, but they are the partner's own.
  const isOfOneClient =
    pathname.startsWith(SERVICE_PREFIX) && !pathname.startsWith(`${SERVICE_PREFIX}deal-manager`);
  const main = useRef<HTMLElement>(null);
  const burger = useRef<HTMLButtonElement>(null);
  const menu = usePhoneMenu(burger, main);
  const { ref: top, height } = useElementSize();
  // A screen reader then starts each new page from its top, as it would after a real page load.
  useDidUpdate(() => {
    if (!main.current?.contains(document.activeElement))
      main.current?.focus({ preventScroll: true });
  }, [pathname]);

  return (
    <Box
      className={classes.shell}
      data-layout={useFlag("nav-bar") ? "bar" : "side"}
      style={height ? { "--top-height": `${height}px` } : undefined}
    >
      <a href="#main" className={classes.skip} onClick={menu.leave}>
        Skip to content
      </a>
      {useNavigation().state === "loading" && <div className={classes.navigating} />}
      <div ref={top} className={classes.top}>
        <ImpersonationBanner />
        <header className={classes.header}>
          <Burger
            ref={burger}
            hiddenFrom="md"
            size="sm"
            aria-label="Menu"
            aria-expanded={menu.isOpen}
            opened={menu.isOpen}
            onClick={menu.toggle}
          />
          <Box flex={1} miw={0}>
            {role === "partner-admin" && isOfOneClient ? (
              <Suspense>
                <ClientPicker />
              </Suspense>
            ) : (
              <Text fw={600} truncate>
                {orgName}
              </Text>
            )}
          </Box>
          {role !== "learner" && <SearchButton />}
          <InboxButton />
          <AccountMenu />
        </header>
        <Navigation isOpen={menu.isOpen} onFollow={menu.leave} />
      </div>
      <main id="main" ref={main} tabIndex={-1} className={classes.main}>
        {useObservable(isDisconnected) && (
          <Notice role="status" colour="orange" title="Reconnecting">
            This page may be out of date. Anything you type is kept until it can be saved.
          </Notice>
        )}
        <Outlet />
      </main>
    </Box>
  );
}
