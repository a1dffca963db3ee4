import { countOf } from "#domain/common";
import {
  type OpenServices,
  type ServiceKind,
  cite,
  freshOnly,
  portScans,
  totalOf,
  updateCover,
} from "#domain/evidence";
import type { Case, Problem, Rule, Verdict } from "../rule.ts";
import { evidenceRule } from "./against-evidence.ts";
import { ASK } from "./closed.ts";
import { CONFIGURATION, FIREWALLS } from "./requirements.ts";

function freshServices({ evidence, today }: Case, kinds: ServiceKind[]): OpenServices[] {
  return freshOnly(evidence.openServices, today).filter(({ service }) => kinds.includes(service));
}

function isScannedFromOutside({ evidence, today }: Case): boolean {
  return freshOnly(portScans(evidence), today).length > 0;
}

/** A scan shows that a port is open, but not what is behind it. */
function askAbout(open: OpenServices[], why: string, fix: string): Problem {
  const citations = open.map((group) => cite(group, countOf(group.count, "open port")));
  return { why, fix, suggestedMark: ASK, citations };
}

function weighAdministration(given: Case): Verdict {
  const open = freshServices(given, ["remote-administration"]);
  if (open.length > 0) {
    return askAbout(
      open,
      `The external scan found ${countOf(totalOf(open), "port")} open for remote administration.`,
      "Close each at the firewall. If one leads to the firewall's own settings and must stay, answer yes.",
    );
  }
  const wasOpen = given.evidence.openServices.some(
    ({ service }) => service === "remote-administration",
  );
  return isScannedFromOutside(given) && !wasOpen ? "pass" : "unknown";
}

function weighServices(given: Case): Verdict {
  const open = freshServices(given, ["remote-administration", "database", "file-sharing"]);
  if (open.length > 0) {
    return askAbout(
      open,
      `The external scan found ${countOf(totalOf(open), "port")} open for remote access, databases or file sharing.`,
      "Close each at the firewall, or answer yes and say how people sign in.",
    );
  }
  // Any other port may be a public website, or may not.
  const isShut = given.evidence.openServices.length === 0;
  return isScannedFromOutside(given) && isShut ? "pass" : "unknown";
}

function weighPasswords({ evidence, today }: Case): Verdict {
  const found = freshOnly(evidence.defaultPasswords, today);
  if (found.length > 0) {
    return {
      why: `There is a default or blank password in ${countOf(totalOf(found), "open finding")}.`,
      fix: "Give each of those accounts a strong password, then scan again.",
      suggestedMark: "non-compliant",
      citations: found.map((group) => cite(group, countOf(group.count, "finding"))),
    };
  }
  // The collector tries no passwords.
  const hasLooked = updateCover(evidence, today).some(({ kind }) => kind !== "collector");
  return hasLooked && evidence.defaultPasswords.length === 0 ? "pass" : "unknown";
}

export const SCAN_EVIDENCE_RULES: Rule[] = [
  evidenceRule("administration-exposed", FIREWALLS.administration, {
    claims: { "firewall-remote-administration": "no" },
    weigh: weighAdministration,
  }),
  evidenceRule("services-exposed", CONFIGURATION.signIn, {
    claims: { "hosts-external-services": "no" },
    weigh: weighServices,
  }),
  evidenceRule("default-passwords-found", CONFIGURATION.defaults, {
    claims: { "default-passwords-changed": "yes" },
    weigh: weighPasswords,
  }),
];
