import { countOf, listOf } from "#domain/common";
import { PLUS_CHECKS, type PlusTest, cite, freshOnly } from "#domain/evidence";
import type { Case, Rule, Verdict } from "../rule.ts";
import { evidenceRule } from "./against-evidence.ts";
import { ASK } from "./closed.ts";
import { ACCESS, CONFIGURATION, MALWARE, type Requirement, UPDATES } from "./requirements.ts";

function nameOf({ check }: PlusTest): string {
  return PLUS_CHECKS[check]?.name ?? check;
}

function weighTests({ evidence, today }: Case, checks: string[]): Verdict {
  const tests = freshOnly(evidence.plusTests, today).filter(({ check }) => checks.includes(check));
  const failed = tests.filter((test) => test.failed > 0);
  if (failed.length === 0) {
    const isFinished = tests.every(({ pending }) => pending === 0);
    return isFinished && tests.some(({ passed }) => passed > 0) ? "pass" : "unknown";
  }
  return {
    why: `The latest Plus audit found otherwise. It failed: ${listOf(failed.map(nameOf))}.`,
    fix: "Put right what the audit found, on every device and service, and say what has changed.",
    // An audit that has ended never hears of a fix.
    suggestedMark: ASK,
    citations: failed.map((test) =>
      cite(test, `${nameOf(test)}, ${countOf(test.failed, "failure")}`),
    ),
  };
}

function plusRule(id: string, requirement: Requirement, topics: string[], checks: string[]): Rule {
  return evidenceRule(`plus-${id}`, requirement, {
    claims: Object.fromEntries(topics.map((topic) => [topic, "yes"])),
    weigh: (given) => weighTests(given, checks),
  });
}

export const PLUS_EVIDENCE_RULES: Rule[] = [
  plusRule("locking", CONFIGURATION.locking, ["devices-lock"], ["mobile-lock"]),
  plusRule("support", UPDATES.supported, ["operating-systems-supported"], ["supported-system"]),
  plusRule(
    "patching",
    UPDATES.inTime,
    ["operating-system-fixes-in-14-days", "application-fixes-in-14-days"],
    ["patching"],
  ),
  plusRule(
    "account-separation",
    ACCESS.separate,
    ["separate-administrator-accounts"],
    ["account-separation", "cloud-account-separation"],
  ),
  plusRule("administrator-mfa", ACCESS.mfa, ["cloud-administrator-mfa"], ["mfa-admin"]),
  plusRule("user-mfa", ACCESS.mfa, ["cloud-user-mfa"], ["mfa-user"]),
  plusRule(
    "anti-malware",
    MALWARE.antiMalware,
    ["anti-malware-updates-and-blocking"],
    ["malware-mail", "malware-browser", "malware-manual"],
  ),
  plusRule(
    "allow-list",
    MALWARE.allowList,
    ["unsigned-applications-blocked"],
    ["allow-list", "mobile-integrity", "mobile-apps"],
  ),
];
