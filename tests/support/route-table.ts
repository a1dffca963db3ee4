import { ALL_ROLES, type Group, ROLES, type Role, groupOf } from "#domain/tenancy";

export interface ListedRoute {
  path: string;
  groups: Group[];
  /** Who it opens for. */
  roles: Role[];
}

const ALL: Group[] = ["platform", "partner", "customer"];
const CLIENTS: Group[] = ["partner", "customer"];

const except = (...barred: Role[]) => ROLES.filter((role) => !barred.includes(role));
const SEE_RESULTS = except("partner-sales", "platform-resource-manager");

/** `paths` is separated by spaces, and each is put after `prefix`. "." is the prefix itself. */
function listed(groups: Group[], roles: Role[], prefix: string, paths = "."): ListedRoute[] {
  return paths.split(/\s+/).map((path) => ({
    path: path === "." ? prefix : `${prefix}/${path}`,
    groups,
    roles: roles.filter((role) => groups.includes(groupOf(role))),
  }));
}

const COMPLIANCE = "/application/cyber-compliance";
const PLUS = `{device} {device}/{check} {device}/scanner {device}/install-qualys
  {device}/scan/{deviceFinding} scanner install-qualys devices devices/upload
  external-vulnerability-scan external-vulnerability-scan/scan/{addressFinding}`;

const PLUS_ROUTES: ListedRoute[] = [
  listed(["platform"], ROLES, "/cyber-essential-plus", ". client/{plus} fast-track/{client}"),
  listed(["platform"], ROLES, "", "cyba-plus cyba-plus/{plus} cyba-plus/{plus}/bookings calendar"),
  listed(["platform"], SEE_RESULTS, "/cyba-plus/{plus}", PLUS),
  listed(
    ["platform"],
    SEE_RESULTS,
    "/cyba-assess/{project}",
    "uplaod-sample-set upload-sample-set",
  ),
  listed(["platform"], ["platform-admin"], "/admin", "plus system-support question-sets"),
  listed(CLIENTS, SEE_RESULTS, `${COMPLIANCE}/cyba-plus`, `. ${PLUS}`),
  listed(CLIENTS, SEE_RESULTS, COMPLIANCE, "cyber-essential-plus cyber-essential-plus-fast-track"),
  listed(CLIENTS, SEE_RESULTS, "", "assessments/plus"),
  listed(["customer"], ROLES, `${COMPLIANCE}/cyba-plus/new-ui`),
].flat();

const SCANNERS = "/application/vulnerability/scanners";
const OLDER_SCANNER = "/application/vulnerability-scanner";

const SCANNING_ROUTES: ListedRoute[] = [
  listed(CLIENTS, SEE_RESULTS, "/application/vulnerability-scanning-new"),
  ...["external", "internal", "web"].map((kind) =>
    listed(
      CLIENTS,
      SEE_RESULTS,
      `${SCANNERS}/${kind}`,
      `dashboard target target/active details/{${kind}Finding} fixed`,
    ),
  ),
  listed(CLIENTS, SEE_RESULTS, `${SCANNERS}/internal/target`, "devices list"),
  listed(CLIENTS, ["customer", "partner-admin"], `${SCANNERS}/internal/install`),
  listed(
    CLIENTS,
    SEE_RESULTS,
    OLDER_SCANNER,
    `dashboard previous-scans scan/{internalFinding}
    external-scanning external-scanning/{externalScan} external-scanning/scan/{externalFinding}
    web-application-scanning web-application-scanning/{webScan}
    web-application-scanning/scan/{webFinding}`,
  ),
  listed(["partner", "platform"], SEE_RESULTS, "/scanning"),
  listed(["platform"], ROLES, "/scanning/{external}", "dashboard target scans"),
  listed(["platform"], ROLES, "/scanning/{internal}", "dashboard target"),
  listed(["platform"], ["platform-admin"], "/admin", "scan-approvals exploited qualys"),
].flat();

const SECURITY = "{category} {category}/{subcategory} assessment";

const SECURITY_ROUTES: ListedRoute[] = [
  listed(["platform"], ROLES, "/security-assessment", ". {security}"),
  listed(["platform"], SEE_RESULTS, "/security-assessment/{security}/{category}/{subcategory}"),
  listed(
    CLIENTS,
    SEE_RESULTS,
    "/application/security-assessment",
    `. ${SECURITY} exec-summary-roadmap answers activity`,
  ),
  listed(
    CLIENTS,
    SEE_RESULTS,
    "/application/security-assessment-old",
    `${SECURITY} assessment/{subcategory} executive-summary road-map`,
  ),
].flat();

const TRADERS = except("auditor", "platform-resource-manager");

const SALES_ROUTES: ListedRoute[] = [
  listed(CLIENTS, ROLES, "/marketplace", ". bespoke-pricing sales-guide products/{product}"),
  listed(["customer"], ROLES, "/marketplace/order/{product}"),
  listed(["partner"], ROLES, "/marketplace", "per-user-pricing package-pricing"),
  listed(["partner"], ROLES, "/new-marketplace", "products request-subscription/{product}"),
  listed(["partner"], ROLES, "/application/deal-manager", ". details/{deal}"),
  listed(["partner"], ROLES, "", "client/partner-admin/{partner}/subscriptions quotes/new"),
  listed(CLIENTS, ROLES, "/subscriptions"),
  listed(
    ["platform"],
    TRADERS,
    "",
    `client/platform-admin/{partner}/subscriptions subscription deals deals/{deal}
    admin/catalogue admin/integrations`,
  ),
  listed(ALL, TRADERS, "", "quotes orders"),
  listed(ALL, except("auditor", "platform-resource-manager", "partner-sales"), "/invoices"),
  listed(["partner", "platform"], TRADERS, "/revenue"),
].flat();

/** The routes that the product must have, written apart from the table that it runs on. */
export const LISTED_ROUTES: ListedRoute[] = [
  listed(ALL, ALL_ROLES, "", "home settings"),
  listed(ALL, SEE_RESULTS, "/client/reports"),
  listed(["customer"], ROLES, "/reports"),
  listed(
    ["partner", "platform"],
    except("auditor"),
    "/client",
    "manager platform-admin/{partner}/endClients",
  ),
  listed(["partner"], ["partner-admin"], "/client/partner-admin", "end-client add-user"),
  listed(["platform"], except("auditor"), "/client/platform-admin", "end-client add-partner"),
  listed(
    ["platform"],
    ["platform-admin"],
    "/client/platform-admin",
    "end-client/create add-partner/create",
  ),
  listed(["platform"], ROLES, "/cyba-assess", ". {project}"),
  listed(["platform"], SEE_RESULTS, "/cyba-assess/{project}/{section}/{question}"),
  listed(CLIENTS, SEE_RESULTS, `${COMPLIANCE}/cyba-assess`, ". {section} {section}/{question}"),
  SCANNING_ROUTES,
  PLUS_ROUTES,
  SECURITY_ROUTES,
  SALES_ROUTES,

  listed(["platform"], ROLES, "/resource-manager"),
  listed(["partner"], ["partner-admin"], "/application/security-assessment/compare"),
  listed(["platform"], ["platform-admin"], "/security-assessment/compare"),
  listed(
    CLIENTS,
    SEE_RESULTS,
    "/application/mdr",
    ". alerts incidents incidents/{incident} settings",
  ),
  listed(["platform"], SEE_RESULTS, "/mdr", ". incidents/{incident}"),
  listed(["platform"], ["platform-admin"], "/admin", "unreadable-alerts courses threats"),
  listed(
    CLIENTS,
    SEE_RESULTS,
    "/application/penetration-testing",
    "dashboard vulnerabilities vulnerabilities/{penReport}/{penFinding}",
  ),
  listed(CLIENTS, ALL_ROLES, "/application/training"),
  listed(CLIENTS, SEE_RESULTS, "/application", "readiness to-do"),
  listed(["partner"], ["partner-admin"], "/settings/webhooks"),
  listed(CLIENTS, ROLES, "", "threats threats/{article}"),
  listed(ALL, except("partner-sales"), "/application/pen-testing", "dashboard tests tests/{pen}"),
  listed(
    ALL,
    SEE_RESULTS,
    "/application/pen-testing/reports/tests/{pen}/details/{penReport}/{penFinding}",
  ),
  listed(ALL, except("partner-sales"), "/application/penetration-testing/tests", ". {pen}"),
].flat();
