import type { LucideIcon } from "lucide-react";
import type { ComponentType } from "react";
import type { Flag } from "#domain/platform";
import type { ScanningKind } from "#domain/projects";
import { type Group, ROLES, type Role, groupOf } from "#domain/tenancy";

export type Loader = () => Promise<{ default: ComponentType }>;

export const NAV_SECTIONS = ["Services", "General"] as const;
export type NavSection = (typeof NAV_SECTIONS)[number];

export interface Route {
  path: string;
  /** A public route needs no sign-in. */
  groups: Group[] | "public";
  /** Narrows the groups to the roles whose permissions let the page load. A learner must be named. */
  roles?: Role[];
  /** The route exists only while this flag is on. */
  flag?: Flag;
  /** A role that the flag does not hold back. */
  despiteFlag?: Role;
  page: Loader;
  /** Stays mounted while the user moves between the routes that share it. */
  layout?: Loader;
  /** Its entry in the navigation, optionally for fewer roles than may open it. */
  nav?: { label: string; icon: LucideIcon; roles?: Role[] };
  /** The part of the navigation that holds that entry. Without one, it comes first. */
  section?: NavSection;
  /** The path of the navigation entry or tab to highlight, where its own does not begin with that. */
  under?: string;
  /** Its tab among the routes that share its layout. */
  tab?: string;
  /** For an address that shows a different page for each kind of scanning project. */
  pageOfKind?: Partial<Record<ScanningKind, Loader>>;
}

export const EVERYONE: Group[] = ["platform", "partner", "customer"];

const settingsLayout: Loader = () => import("../SettingsLayout.tsx");
const adminLayout: Loader = () => import("../AdminLayout.tsx");
const salesLayout: Loader = () => import("../SalesLayout.tsx");

export function inSection(section: NavSection, routes: Route[]): Route[] {
  return routes.map((route) => ({ ...route, section }));
}

export function publicRoute(path: string, page: Loader): Route {
  return { path, groups: "public", page };
}

/** A tab of Settings. The layout gives the heading, so the page renders only its panels. */
export function settingsTab(path: string, tab: string, page: Loader, more?: Partial<Route>): Route {
  return { path, tab, page, groups: EVERYONE, layout: settingsLayout, ...more };
}

/** The same, for the platform admin's Administration. */
export function adminTab(path: string, tab: string, page: Loader, more?: Partial<Route>): Route {
  const audience: Pick<Route, "groups" | "roles"> = {
    groups: ["platform"],
    roles: ["platform-admin"],
  };
  return { path, tab, page, ...audience, layout: adminLayout, ...more };
}

/** The same, for Sales, which a customer knows as its account. */
export function salesTab(
  path: string,
  tab: string,
  roles: Role[],
  page: Loader,
  more?: Partial<Route>,
): Route {
  const groups = [...new Set(roles.map(groupOf))];
  return { path, tab, page, groups, roles, layout: salesLayout, ...more };
}

/** The guard only spares people a broken page. The server decides what they can read. */
export function mayOpen(route: Route | undefined, user: { role: Role; flags: string[] }): boolean {
  if (!route) return false;
  const isOff = route.flag && !user.flags.includes(route.flag);
  if (isOff && route.despiteFlag !== user.role) return false;
  if (route.groups === "public") return true;
  const roles: Role[] = route.roles ?? ROLES;
  return route.groups.includes(groupOf(user.role)) && roles.includes(user.role);
}
