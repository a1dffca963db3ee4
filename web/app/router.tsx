import { type ReactNode, useEffect } from "react";
import {
  Outlet,
  type RouteObject,
  ScrollRestoration,
  createBrowserRouter,
  useRouteError,
} from "react-router-dom";
import { reportError } from "#web/features/operations/index.ts";
import { FailureScreen } from "#web/ui/FailureScreen.tsx";
import { LoadingScreen } from "#web/ui/LoadingScreen.tsx";
import { Guard } from "./Guard.tsx";
import { type Loader, ROUTES, type Route } from "./routes/index.ts";

function CrashScreen(): ReactNode {
  const error = useRouteError();
  useEffect(() => reportError(error), [error]);
  return <FailureScreen error={error} />;
}

function lazily(load: Loader): RouteObject["lazy"] {
  return async () => ({ Component: (await load()).default });
}

function toRouteObject(route: Route): RouteObject {
  return { path: route.path, handle: route, lazy: lazily(route.page) };
}

function withinLayouts(routes: Route[]): RouteObject[] {
  const layouts = new Set(routes.map(({ layout }) => layout));
  return [...layouts].map((layout) => ({
    lazy: layout && lazily(layout),
    children: routes.filter((route) => route.layout === layout).map(toRouteObject),
  }));
}

export function createRouter(): ReturnType<typeof createBrowserRouter> {
  const open = ROUTES.filter(({ groups }) => groups === "public");
  const guarded = ROUTES.filter(({ groups }) => groups !== "public");
  return createBrowserRouter([
    {
      element: (
        <>
          <Outlet />
          <ScrollRestoration />
        </>
      ),
      HydrateFallback: LoadingScreen,
      ErrorBoundary: CrashScreen,
      children: [
        ...open.map(toRouteObject),
        { Component: Guard, children: [...withinLayouts(guarded), { path: "*", element: null }] },
      ],
    },
  ]);
}
