// Fills any operation's variables, by their names and types, as its page would when it opens.
import { Kind, type TypeNode, getOperationAST } from "graphql";
import { dayOf } from "#domain/common";
import type { Person } from "../estate/people.ts";
import type { PageRead, Variables } from "../page-reads.ts";

type Value = Variables[string];

/** The client whose pages are open. */
export interface Subject {
  id: string;
  /** Its newest project of each type. */
  projects: Record<string, number>;
}

interface Setting {
  read: PageRead;
  person: Person;
  subject: Subject;
}

/** The first that matches a file's path says which of the client's projects its page is about. */
const PROJECT_TYPES: [RegExp, string][] = [
  [/\/pen-/, "penetration-testing"],
  [/\/plus/, "cyber-essentials-plus"],
  [/\/security-/, "security-assessment"],
  [/\/(findings|scan|internal-scanning|qualys|mdr-|threats)/, "vulnerability-scanning-internal"],
  [/./, "cyber-essentials"],
];

/** Lists that no page shows but for one project, one client, or the reader's own organisation. */
const OF_PROJECT =
  /^(finding(_fix)?|project_scans|internal_device|reported_finding|(pen|cep)_\w+)$/;
const OF_CLIENT = /^(mdr_(unreadable_)?alert|to_do_item|training_\w+|member|webhook_delivery)$/;
const OF_READER = /^revenue_/;

const READERS_OWN_IDS = new Set(["earnerId", "partnerId", "ownId", "firmId"]);
const NUMBERS = new Map([
  ["limit", 20],
  ["offset", 0],
  ["countLimit", 1001],
]);
const TEXTS = new Map([
  ["search", "%%"],
  ["type", "cyber-essentials"],
  ["types", "cyber-essentials"],
]);
const ENUMS = new Map([
  ["order_by", "asc"],
  ["organisation_type", "CLIENT"],
  ["pen_record_kind", "note"],
]);

function projectOf({ read, subject }: Setting): number {
  const [, type = ""] = PROJECT_TYPES.find(([pattern]) => pattern.test(read.path)) ?? [];
  const found = Object.entries(subject.projects).find(([each]) => each.startsWith(type));
  if (!found) throw new Error(`The client has no project of the type ${type}.`);
  return found[1];
}

/** Any other list is left unfiltered, so that only the role's permission narrows it. */
function filterOf(table: string, setting: Setting): Variables {
  if (OF_PROJECT.test(table)) return { project_id: { _eq: projectOf(setting) } };
  if (OF_CLIENT.test(table)) return { organisation_id: { _eq: setting.subject.id } };
  if (OF_READER.test(table)) return { organisation_id: { _eq: setting.person.organisationId } };
  if (table === "charge") return { invoice_id: { _is_null: true } };
  return {};
}

function namedValue(name: string, type: string, setting: Setting): Value {
  if (type.endsWith("_bool_exp")) return filterOf(type.replace(/_bool_exp$/, ""), setting);
  if (type === "finding_order_by") return { priority: "asc" };
  if (type.endsWith("_order_by")) return { id: "asc" };
  switch (type) {
    case "Int":
      return /^(projectId|ids?)$/.test(name) ? projectOf(setting) : (NUMBERS.get(name) ?? 1);
    case "uuid":
      // Where it stands for another kind of row, none is found, by the plan that would find one.
      return READERS_OWN_IDS.has(name) ? setting.person.organisationId : setting.subject.id;
    case "Boolean":
      return true;
    case "date":
      return dayOf(new Date());
    case "timestamptz":
      return new Date().toISOString();
    case "jsonb":
      return [];
    default:
      return ENUMS.get(type) ?? TEXTS.get(name) ?? "other";
  }
}

function valueOf(name: string, type: TypeNode, setting: Setting): Value {
  if (type.kind === Kind.NON_NULL_TYPE) return valueOf(name, type.type, setting);
  if (type.kind === Kind.LIST_TYPE) return [valueOf(name, type.type, setting)];
  return namedValue(name, type.name.value, setting);
}

export function fillVariables(read: PageRead, person: Person, subject: Subject): Variables {
  const definitions = getOperationAST(read.document)?.variableDefinitions ?? [];
  return Object.fromEntries(
    definitions.map(({ variable: { name }, type }) => [
      name.value,
      valueOf(name.value, type, { read, person, subject }),
    ]),
  );
}
