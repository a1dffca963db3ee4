import path from "node:path";

/** The top-level folders that each one may import, besides itself. */
const LAYERS = {
  domain: [],
  web: ["domain"],
  actions: ["domain"],
  embedded: [],
  hasura: ["domain"],
  seeds: ["domain", "actions"],
  cli: ["domain", "actions", "embedded", "hasura", "seeds"],
};

/** An area may use only those before it in this list, so areas cannot form a cycle. */
const AREAS = [
  "common",
  "scan-reports",
  "integrations",
  "tenancy",
  "secrets",
  "audit",
  "operations",
  "platform",
  "branding",
  "notifications",
  "accounts",
  "organisations",
  "subscriptions",
  "projects",
  "calendar",
  "files",
  "devices",
  "findings",
  "scanners",
  "scan-targets",
  "scans",
  "internal-scanning",
  "qualys",
  "question-sets",
  "certificates",
  "evidence",
  "pre-marking",
  "renewal",
  "self-assessment",
  "reminders",
  "reports",
  "requests",
  "scanning",
  "plus",
  "plus-inventory",
  "plus-sample",
  "plus-checks",
  "plus-scans",
  "plus-booking",
  "plus-records",
  "plus-audit",
  "plus-journey",
  "security-assessment",
  "security-report",
  "security-results",
  "security-comparison",
  "security-requests",
  "security-review",
  "security-journey",
  "pen-test",
  "pen-credentials",
  "pen-scoping",
  "pen-authorisation",
  "resource-manager",
  "pen-findings",
  "pen-library",
  "pen-imports",
  "pen-workspace",
  "pen-remediation",
  "pen-report",
  "pen-journey",
  "pricing",
  "catalogue",
  "orders",
  "connections",
  "billing",
  "payments",
  "deals",
  "quotes",
  "marketplace",
  "plans",
  "crm",
  "revenue",
  "mdr-sources",
  "mdr-alerts",
  "mdr-incidents",
  "mdr-graph",
  "mdr-overview",
  "courses",
  "training",
  "threats",
  "threat-feeds",
  "readiness",
  "to-do",
  "board-report",
  "webhooks",
  "question-sheets",
  "question-editor",
  "imports",
  "sign-up",
  "setup",
  "organisation-data",
  "session",
  "clients",
  "home",
  "search",
];

/** Inside web/, imports run from shared code to features to the app. */
const WEB_ORDER = ["generated", "lib", "ui", "features", "app"];

const AREA_PARENTS = ["domain", "actions", "web/features"];
const PACKAGES_FOR_DOMAIN = /^(yup|date-fns)(\/|$)/;
const ROOT = path.resolve(import.meta.dirname, "..");

/** The project-relative path that an import names, or undefined for a package. */
function resolveImport(importer, specifier) {
  if (specifier.startsWith(".")) return path.posix.join(path.posix.dirname(importer), specifier);
  if (specifier.startsWith("#web/")) return specifier.slice(1);
  return specifier.startsWith("#") ? `${specifier.slice(1)}/index.ts` : undefined;
}

function areaOf(file) {
  const parent = [...AREA_PARENTS, "embedded"].find((folder) => file.startsWith(`${folder}/`));
  if (!parent) return undefined;
  const [name, ...inner] = file.slice(parent.length + 1).split("/");
  if (inner.length === 0 || name === "generated") return undefined;
  return { parent, name, inner: inner.join("/") };
}

function layerProblem(importer, target) {
  const [layer, folder] = importer.split("/");
  const [targetLayer, targetFolder] = target.split("/");
  if (!(layer in LAYERS) || !(targetLayer in LAYERS)) return undefined;
  if (layer !== targetLayer) {
    return LAYERS[layer].includes(targetLayer)
      ? undefined
      : `${layer}/ may not import ${targetLayer}/.`;
  }
  const rank = WEB_ORDER.indexOf(folder);
  if (layer === "web" && rank >= 0 && WEB_ORDER.indexOf(targetFolder) > rank) {
    return `web/${folder}/ may not import web/${targetFolder}/.`;
  }
  return undefined;
}

function areaProblem(importer, target) {
  const from = areaOf(importer);
  const to = areaOf(target);
  if (!to || (from?.parent === to.parent && from.name === to.name)) return undefined;
  // The route table loads each page by itself, so that a page is its own download.
  const isRoutedPage = importer.startsWith("web/app/") && /(Page|Layout)\.tsx$/.test(to.inner);
  // A benchmark times a page's own operations, and cannot load the components beside them.
  const isBenchmarked = importer.startsWith("bench/") && to.inner.endsWith(".generated.ts");
  // A fault test breaks one inner part at a time.
  const isFaultTest = importer.startsWith("tests/faults/");
  if (to.inner !== "index.ts" && !isRoutedPage && !isBenchmarked && !isFaultTest) {
    return `Use ${to.name} through its index.ts.`;
  }
  if (from?.parent !== to.parent || to.parent === "embedded") return undefined;
  const unlisted = [from.name, to.name].find((name) => !AREAS.includes(name));
  if (unlisted) return `Add the area ${unlisted} to lint/import-rules.mjs.`;
  return AREAS.indexOf(to.name) > AREAS.indexOf(from.name)
    ? `${from.name} may not use ${to.name}, which comes after it in lint/import-rules.mjs.`
    : undefined;
}

/** Why `importer` may not import `specifier`, or undefined when it may. */
export function importProblem(importer, specifier) {
  const target = resolveImport(importer, specifier);
  if (target) return layerProblem(importer, target) ?? areaProblem(importer, target);
  const isPureRule = importer.startsWith("domain/") && !importer.endsWith(".test.ts");
  return isPureRule && !PACKAGES_FOR_DOMAIN.test(specifier)
    ? "domain/ does no I/O, so it imports only yup and date-fns."
    : undefined;
}

export const importRules = {
  meta: { type: "problem", schema: [] },
  create(context) {
    const importer = path.relative(ROOT, context.filename).replaceAll(path.sep, "/");
    const check = ({ source }) => {
      if (typeof source?.value !== "string") return;
      const message = importProblem(importer, source.value);
      if (message) context.report({ node: source, message });
    };
    return {
      ImportDeclaration: check,
      ImportExpression: check,
      ExportNamedDeclaration: check,
      ExportAllDeclaration: check,
    };
  },
};
