import { type Day, plusDays } from "#domain/common";
import { DAYS_TO_FIX, type Severity, UNSUPPORTED_TITLE } from "#domain/findings";
import { WATCHED_SERVICES } from "#domain/scanners";
import type { EvidenceKind, ServiceKind, Software } from "./evidence.ts";

/** What says which requirement a finding bears on. */
export interface Described {
  kind: EvidenceKind;
  source: string;
  check_id: string;
  title: string;
  category: string | null;
  severity: Severity;
  port: number | null;
  is_scored: boolean;
  fix_released_on: Day | null;
  due_on: Day | null;
}

export type Subject =
  | { is: "fix"; software: Software; dueOn: Day }
  | { is: "unsupported"; software: Software }
  | { is: "service"; service: ServiceKind }
  | { is: "default-password" };

export const OWN_SCANNER = "gatehouse-infrastructure";

const DEFAULT_PASSWORD =
  /\b(default|blank|empty)[ -](\S+ ){0,2}(passwords?|credentials?|logins?)\b|\bunpassworded\b/i;

const APPLICATION =
  /\b(chrome(?! ?os)|chromium|browser|firefox|edge|safari|office|outlook|word|excel|teams|thunderbird|adobe|acrobat|java|zoom|7-zip|vlc|apache|nginx|tomcat|php|wordpress|exchange|sql server|mysql|postgresql|log4j|jquery)\b/i;

const OPERATING_SYSTEM =
  /\b(windows (\d+|server|xp|vista|(security )?update)|cumulative update|mac ?os|ios|ipados|android|chrome ?os|kernel|linux-image|firmware|operating system|fortios|pan-os|junos|routeros|sonicos|esxi|ubuntu|debian|rhel|red hat|centos)\b/i;

/** An application is looked for first, since its title often names the system that it runs on. */
export function softwareOf({ kind, title, category }: Described): Software {
  if (APPLICATION.test(title)) return "application";
  if (OPERATING_SYSTEM.test(`${title} ${category ?? ""}`)) return "operating-system";
  return kind === "web" ? "application" : "unstated";
}

/** As in the patching test of Plus, a fix that its vendor has not rated qualifies too. */
function dueOnOf({ due_on, severity, is_scored, fix_released_on }: Described): Day | null {
  const isUnrated = severity === "informational" && !is_scored;
  return due_on ?? (isUnrated && fix_released_on ? plusDays(fix_released_on, DAYS_TO_FIX) : null);
}

function serviceOf({ source, check_id, port }: Described): ServiceKind | undefined {
  if (port === null || port === 0) return undefined;
  const named = WATCHED_SERVICES.find(({ id }) => check_id === `exposed-${id}`);
  // The portal's own scanner names each watched service in a finding of its own.
  if (source === OWN_SCANNER) {
    return named?.kind ?? (check_id === "open-port" ? "other" : undefined);
  }
  return WATCHED_SERVICES.find(({ ports }) => ports.includes(port))?.kind ?? "other";
}

function faultOf(finding: Described): Subject | undefined {
  const { source, check_id, title, severity } = finding;
  const isSetting =
    (source === "collector" && !check_id.endsWith("-updates")) ||
    (source === OWN_SCANNER && check_id.startsWith("exposed-"));
  if (isSetting) return undefined;
  if (severity !== "informational") {
    if (DEFAULT_PASSWORD.test(title)) return { is: "default-password" };
    if (UNSUPPORTED_TITLE.test(title)) return { is: "unsupported", software: softwareOf(finding) };
  }
  const dueOn = dueOnOf(finding);
  return dueOn ? { is: "fix", software: softwareOf(finding), dueOn } : undefined;
}

/** What an unfixed finding is evidence of. Any finding on a public port shows that it is open. */
export function subjectsOf(finding: Described): Subject[] {
  const fault = faultOf(finding);
  const service = finding.kind === "external" ? serviceOf(finding) : undefined;
  return [...(fault ? [fault] : []), ...(service ? [{ is: "service", service } as const] : [])];
}
