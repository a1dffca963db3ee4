import { Building2, ClipboardCheck, House, Inbox, ListChecks, type LucideIcon } from "lucide-react";
import type { ComponentType } from "react";
import { SELF_ASSESSMENT_PATH, STAFF_SELF_ASSESSMENT_PATH } from "#domain/projects";
import {
  CLIENT_MANAGERS,
  type Group,
  PROJECT_READERS,
  RESULT_READERS,
  REVIEWERS,
  type Role,
  groupOf,
} from "#domain/tenancy";

export type Loader = () => Promise<{ default: ComponentType }>;

export interface Route {
  path: string;
  /** A public route needs no sign-in. */
  groups: Group[] | "public";
  /** Narrows the groups to the roles whose permissions let the page load. */
  roles?: Role[];
  page: Loader;
  /** Stays mounted while the user moves between the routes that share it. */
  layout?: Loader;
  /** Its entry in the navigation, optionally for fewer roles than may open it. */
  nav?: { label: string; icon: LucideIcon; roles?: Role[] };
}

const EVERYONE: Group[] = ["platform", "partner", "customer"];

const legalPage: Loader = () => import("#web/features/tenancy/LegalPage.tsx");
const deadEndPage: Loader = () => import("#web/features/tenancy/DeadEndPage.tsx");
const listPage: Loader = () => import("#web/features/self-assessment/list/AssessmentsPage.tsx");
const layout: Loader = () => import("#web/features/self-assessment/AssessmentLayout.tsx");

function publicRoute(path: string, page: Loader): Route {
  return { path, groups: "public", page };
}

/** The pages of one self-assessment, which each group reaches under its own prefix. */
function assessmentRoutes(prefix: string, groups: Group[], nav?: Route["nav"]): Route[] {
  const pages: Record<string, Loader> = {
    "/check-answers": () => import("#web/features/self-assessment/answering/CheckAnswersPage.tsx"),
    "/declaration": () => import("#web/features/self-assessment/declaration/DeclarationPage.tsx"),
    "/activity": () => import("#web/features/self-assessment/ActivityPage.tsx"),
    "/:slug": () => import("#web/features/self-assessment/answering/SectionPage.tsx"),
    "/:slug/:qid": () => import("#web/features/self-assessment/answering/QuestionPage.tsx"),
  };
  const overview: Loader = () => import("#web/features/self-assessment/overview/OverviewPage.tsx");
  return [
    { path: prefix, groups, roles: PROJECT_READERS, layout, page: overview, nav },
    ...Object.entries(pages).map(([path, page]) => ({
      path: prefix + path,
      groups,
      roles: RESULT_READERS,
      layout,
      page,
    })),
  ];
}

/** The one list behind the router, the guard and the navigation. */
export const ROUTES: Route[] = [
  publicRoute("/", () => import("#web/features/tenancy/SignInPage.tsx")),
  publicRoute("/404", deadEndPage),
  publicRoute("/not-authorized", deadEndPage),
  publicRoute("/blocked", deadEndPage),
  publicRoute("/cookie-policy", legalPage),
  publicRoute("/privacy-policy", legalPage),
  publicRoute("/user-agreement", legalPage),
  publicRoute("/verify/:token", () => import("#web/features/certificates/VerifyPage.tsx")),
  publicRoute(
    "/declaration/:token",
    () => import("#web/features/self-assessment/declaration/DirectorPage.tsx"),
  ),
  {
    path: "/home",
    groups: EVERYONE,
    page: () => import("#web/features/home/HomePage.tsx"),
    nav: { label: "Home", icon: House },
  },
  {
    path: "/client/manager",
    groups: ["partner", "platform"],
    roles: CLIENT_MANAGERS,
    page: () => import("#web/features/clients/ClientsPage.tsx"),
    nav: { label: "Clients", icon: Building2 },
  },
  {
    path: "/client/manager/:orgId",
    groups: ["partner", "platform"],
    roles: CLIENT_MANAGERS,
    page: () => import("#web/features/clients/ClientPage.tsx"),
  },
  {
    path: "/projects/:id",
    groups: EVERYONE,
    roles: PROJECT_READERS,
    page: () => import("#web/features/projects/ProjectPage.tsx"),
  },
  {
    path: "/assessments",
    groups: ["partner", "customer"],
    roles: PROJECT_READERS,
    page: listPage,
    nav: { label: "All assessments", icon: ListChecks, roles: ["partner-admin"] },
  },
  ...assessmentRoutes(SELF_ASSESSMENT_PATH, ["partner", "customer"], {
    label: "Cyber Essentials",
    icon: ClipboardCheck,
  }),
  {
    path: STAFF_SELF_ASSESSMENT_PATH,
    groups: ["platform"],
    page: listPage,
    nav: { label: "Cyber Essentials", icon: ClipboardCheck },
  },
  ...assessmentRoutes(`${STAFF_SELF_ASSESSMENT_PATH}/:id`, ["platform"]),
  {
    path: `${STAFF_SELF_ASSESSMENT_PATH}/:id/marking`,
    groups: ["platform"],
    roles: REVIEWERS,
    layout,
    page: () => import("#web/features/self-assessment/marking/MarkingPage.tsx"),
  },
  {
    path: `${STAFF_SELF_ASSESSMENT_PATH}/:id/hand-over`,
    groups: ["platform"],
    roles: REVIEWERS,
    layout,
    page: () => import("#web/features/self-assessment/marking/HandOverPage.tsx"),
  },
  {
    path: "/outbox",
    groups: ["platform"],
    roles: ["platform-admin"],
    page: () => import("#web/features/notifications/OutboxPage.tsx"),
    nav: { label: "Mail outbox", icon: Inbox },
  },
];

/** The guard only spares people a broken page. The server decides what they can read. */
export function mayOpen(route: Route | undefined, role: Role): boolean {
  if (!route) return false;
  if (route.groups === "public") return true;
  return route.groups.includes(groupOf(role)) && (route.roles?.includes(role) ?? true);
}
