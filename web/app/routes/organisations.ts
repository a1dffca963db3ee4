import { Building2, Users, Wrench } from "lucide-react";
import { OWN_DATA_PATH, SELF_EXPORTERS, organisationDataPath } from "#domain/organisation-data";
import { MEMBER_MANAGERS, PATHS, endClientsPath, organisationPath } from "#domain/organisations";
import { CLIENT_MANAGERS, IMPERSONATORS } from "#domain/tenancy";
import { type Loader, type Route, adminTab, settingsTab } from "./route.ts";

type Audience = Pick<Route, "groups" | "roles" | "flag">;

const MANAGERS: Audience = { groups: ["partner", "platform"], roles: CLIENT_MANAGERS };
const ADMINS: Audience = { groups: ["partner", "platform"], roles: IMPERSONATORS };
const FIRM: Audience = { groups: ["platform"], roles: CLIENT_MANAGERS };
const FIRM_ADMIN: Audience = { groups: ["platform"], roles: ["platform-admin"] };
const PARTNER_ADMIN: Audience = {
  groups: ["partner"],
  roles: ["partner-admin"],
  flag: "client-manager",
};

const listPage: Loader = () => import("#web/features/clients/ClientsPage.tsx");
export const clientLayout: Loader = () => import("#web/features/clients/ClientLayout.tsx");
const addPage: Loader = () => import("#web/features/organisations/AddOrganisationPage.tsx");
const addUserPage: Loader = () => import("#web/features/organisations/people/AddUserPage.tsx");

const ONE = organisationPath(":orgId");

const belowOrganisations: Route[] = [
  { ...FIRM, path: PATHS.partners, page: listPage },
  { ...FIRM, path: PATHS.clients, page: listPage },
  { ...FIRM_ADMIN, path: PATHS.addPartner, page: addPage },
  { ...FIRM_ADMIN, path: PATHS.addClient, page: addPage },
  {
    ...PARTNER_ADMIN,
    path: PATHS.partnerAddClient,
    page: () => import("#web/features/organisations/AddClientPage.tsx"),
  },
  {
    ...MANAGERS,
    path: ONE,
    layout: clientLayout,
    page: () => import("#web/features/clients/ClientPage.tsx"),
  },
  {
    ...MANAGERS,
    path: endClientsPath(":orgId"),
    layout: clientLayout,
    page: () => import("#web/features/clients/EndClientsPage.tsx"),
  },
  {
    ...ADMINS,
    path: `${ONE}/people`,
    layout: clientLayout,
    page: () => import("#web/features/clients/ClientPeoplePage.tsx"),
  },
  {
    ...ADMINS,
    path: `${ONE}/access`,
    layout: clientLayout,
    page: () => import("#web/features/clients/ClientAccessPage.tsx"),
  },
  {
    ...FIRM_ADMIN,
    path: organisationDataPath(":orgId"),
    layout: clientLayout,
    page: () => import("#web/features/clients/ClientDataPage.tsx"),
  },
];

export const organisationRoutes: Route[] = [
  {
    ...MANAGERS,
    path: PATHS.organisations,
    page: listPage,
    nav: { label: "Clients", icon: Building2 },
  },
  ...belowOrganisations.map((route) => ({ ...route, under: PATHS.organisations })),
  {
    ...ADMINS,
    path: PATHS.users,
    page: () => import("#web/features/organisations/people/UsersPage.tsx"),
    nav: { label: "Users", icon: Users },
  },
  { ...FIRM_ADMIN, path: PATHS.addUser, under: PATHS.users, page: addUserPage },
  { ...PARTNER_ADMIN, path: PATHS.partnerAddUser, under: PATHS.users, page: addUserPage },
];

export const ownOrganisationRoutes: Route[] = [
  settingsTab(
    "/settings/organisation",
    "Organisation",
    () => import("#web/features/organisations/OwnOrganisationPage.tsx"),
    { groups: ["partner", "customer"] },
  ),
  settingsTab(
    "/settings/people",
    "People",
    () => import("#web/features/organisations/people/OwnPeoplePage.tsx"),
    { roles: MEMBER_MANAGERS },
  ),
  settingsTab(
    "/settings/access",
    "Access history",
    () => import("#web/features/organisations/access/OwnAccessPage.tsx"),
    { groups: ["customer"] },
  ),
  settingsTab(
    OWN_DATA_PATH,
    "Data",
    () => import("#web/features/organisation-data/OwnDataPage.tsx"),
    { groups: ["partner", "customer"], roles: SELF_EXPORTERS },
  ),
];

export const setupRoute: Route = adminTab(
  "/admin",
  "Set-up",
  () => import("#web/features/setup/SetupPage.tsx"),
  { nav: { label: "Administration", icon: Wrench } },
);
