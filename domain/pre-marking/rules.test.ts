import { describe, expect, test } from "vitest";
import { plusDays } from "#domain/common";
import { type Evidence, PLUS_CHECKS } from "#domain/evidence";
import { CONTROLS } from "#domain/question-sets";
import {
  CHRISTMAS,
  type Changes,
  type Known,
  ONLY_SUPPORT_DATES,
  answersWith,
  choose,
  deviceRows,
  evidenceOf,
  likeDevices,
  shippedReplies,
  withQuestion,
} from "../../tests/support/evidence.ts";
import { NO, YES } from "../../tests/support/replies.ts";
import { type AnswersByTopic, RULES, type SuggestedMark, preMark } from "./index.ts";

const ASK = "further_information_required";
const LAPSE = "non-compliant";
const NONE = { none: true };

/** What breaks a rule. Without it, the same case must pass. */
interface Breach {
  mark: SuggestedMark;
  /** Answers that both cases need, to bring a follow-up into view. */
  given?: Changes;
  answers?: Changes;
  known?: Known;
}

const REMOTE = {
  "firewall-remote-administration": YES,
  "firewall-remote-administration-need": YES,
  "firewall-remote-administration-protection": choose("mfa"),
};
const HOSTING = {
  "hosts-external-services": YES,
  "external-service-sign-in": choose("mfa-8"),
  "external-service-guessing-limits": choose("lockout"),
};
const NO_MFA = { "cloud-mfa-available": NO };

const listed = (problem: string): Changes => ({
  "unlicensed-or-unsupported-software": YES,
  "unlicensed-or-unsupported-list": { rows: [{ name: "Plotter", problem }] },
});

const wrong = (topic: string, mark: SuggestedMark, choice = "no", given?: Changes) => ({
  [topic]: { mark, given, answers: { [topic]: choose(choice) } },
});

const lapses = (...topics: string[]): Record<string, Breach> =>
  Object.fromEntries(topics.flatMap((topic) => Object.entries(wrong(topic, LAPSE))));

const asks = (answers: Changes): Breach => ({ mark: ASK, answers });
const found = (mark: SuggestedMark, title: string): Breach => ({
  mark,
  known: { findings: [{ title }] },
});
const open = (port: number): Breach => ({
  mark: ASK,
  known: { findings: [{ kind: "external", port, due_on: null }] },
});
const failedPlus = (check: string): Breach => ({ mark: ASK, known: { plus: { [check]: 1 } } });

const BREACHES: Record<string, Breach> = {
  ...lapses(
    "boundary-firewalls",
    "firewall-default-passwords",
    "firewall-password-compromise",
    "firewall-rule-management",
    "firewall-rule-review",
    "inbound-blocked-by-default",
    "unused-software-removed",
    "unused-accounts-removed",
    "default-passwords-changed",
    "auto-run-disabled",
    "devices-lock",
    "unique-credentials",
    "least-privilege",
    "separate-administrator-accounts",
    "administrator-record",
    "administrator-review",
    "account-compromise",
    "anti-malware-updates-and-blocking",
    "malicious-website-blocking",
    "unsigned-applications-blocked",
    "approved-application-list",
  ),
  ...wrong("requirements-read", ASK),
  ...wrong("software-firewalls", ASK),
  ...wrong("unsupported-software-removed", ASK),
  ...wrong("firewall-password-method", LAPSE, "none"),
  ...wrong("firewall-remote-administration-need", LAPSE, "no", REMOTE),
  ...wrong("firewall-remote-administration-protection", LAPSE, "neither", REMOTE),
  ...wrong("external-service-sign-in", LAPSE, "other", HOSTING),
  ...wrong("external-service-guessing-limits", LAPSE, "other", HOSTING),
  ...wrong("password-guessing-limits", LAPSE, "other"),
  ...wrong("password-quality", LAPSE, "other"),
  ...wrong("malware-protection-methods", LAPSE, "neither"),
  ...wrong("operating-systems-supported", "fail"),
  ...wrong("applications-supported", "fail"),
  ...wrong("operating-system-fixes-in-14-days", "fail"),
  ...wrong("application-fixes-in-14-days", "fail"),
  ...wrong("cloud-administrator-mfa", "fail"),
  ...wrong("cloud-user-mfa", "fail"),
  "other-automatic-failures": { mark: "fail", answers: { "early-warning": NO } },

  "supported-computers": { mark: "fail", answers: { computers: deviceRows("macos", "13") } },
  "supported-thin-clients": {
    mark: "fail",
    answers: { "thin-clients": deviceRows("windows", "8.1") },
  },
  "supported-servers": {
    mark: "fail",
    answers: { servers: deviceRows("windows-server", "2008 R2") },
  },
  "supported-mobile-devices": {
    mark: "fail",
    answers: { "mobile-devices": deviceRows("android", "11") },
  },

  "no-end-user-devices": asks({ computers: NONE, "mobile-devices": NONE }),
  "sites-without-networks": asks({ networks: NONE }),
  "rented-servers-not-listed": asks({ "cloud-services": { rows: [{ kind: "iaas" }] } }),
  "cloud-services-not-listed": asks({ "cloud-services": NONE, ...NO_MFA }),
  "sites-without-firewalls": asks({
    "working-addresses": { rows: [{ name: "A" }, { name: "B" }] },
  }),
  "no-firewall-of-either-kind": {
    mark: LAPSE,
    answers: { "software-firewalls": NO, "firewalls-and-routers": NONE },
  },
  "factory-password-on-the-internet": {
    mark: LAPSE,
    given: REMOTE,
    answers: { "firewall-default-passwords": NO },
  },
  "allow-list-with-weak-password": {
    mark: LAPSE,
    given: { ...REMOTE, "firewall-remote-administration-protection": choose("allow-list") },
    answers: { "firewall-password-method": choose("none") },
  },
  "defaults-changed-but-not-on-firewalls": asks({ "firewall-default-passwords": NO }),
  "supported-but-lists-unsupported": {
    mark: "fail",
    answers: { computers: deviceRows("macos", "13") },
  },
  "unsupported-software-denied": asks({ "unsupported-software-removed": NO }),
  "unsupported-software-kept": { ...asks(listed("unsupported")), given: listed("unlicensed") },
  "unlicensed-software": { ...asks(listed("both")), given: listed("unsupported") },
  "password-quality-rests-on-mfa": {
    ...asks({ "password-quality": choose("mfa-8") }),
    given: NO_MFA,
  },
  "guessing-limits-rest-on-mfa": {
    ...asks({ "password-guessing-limits": choose("mfa") }),
    given: NO_MFA,
  },
  "anti-malware-not-listed": asks({ "anti-malware-products": NONE }),
  "mobiles-with-only-anti-malware": asks({ "malware-protection-methods": choose("anti-malware") }),

  "overdue-system-fixes": found("fail", "KB5099999: Windows 11 Security Update"),
  "overdue-application-fixes": found("fail", "Mozilla Firefox < 150 on Windows 11"),
  "overdue-other-fixes": found(ASK, "Security update not installed: libfoo"),
  "unsupported-systems-found": found("fail", "Unix Operating System Unsupported Version Detection"),
  "unsupported-applications-found": found("fail", "Apache Tomcat SEoL (8.5.x)"),
  "unsupported-other-software-found": found(ASK, "PlotMaster End of Life"),
  "unsupported-devices-known": { mark: "fail", known: { devices: [likeDevices("macOS 13")] } },
  "administration-exposed": open(22),
  "services-exposed": open(5432),
  "default-passwords-found": found(LAPSE, "Grafana Default Login"),
  "devices-match-inventory": {
    mark: ASK,
    known: { devices: [likeDevices("macOS 26", { kind: "inventory" })] },
  },
  "devices-match-collector": {
    mark: ASK,
    known: { devices: [likeDevices("Windows 11 Pro 26H2", { count: 25 })] },
  },
  "firewalls-reported-off": { mark: LAPSE, known: { fault: "firewall" } },
  "anti-malware-reported-off": { mark: ASK, known: { fault: "malware" } },
  "plus-locking": failedPlus("mobile-lock"),
  "plus-support": failedPlus("supported-system"),
  "plus-patching": failedPlus("patching"),
  "plus-account-separation": failedPlus("cloud-account-separation"),
  "plus-administrator-mfa": failedPlus("mfa-admin"),
  "plus-user-mfa": failedPlus("mfa-user"),
  "plus-anti-malware": failedPlus("malware-mail"),
  "plus-allow-list": failedPlus("mobile-apps"),
};

const SOUND = evidenceOf({
  plus: Object.fromEntries(Object.keys(PLUS_CHECKS).map((check) => [check, 0])),
});
const BLANKS = Object.fromEntries(shippedReplies().map(({ question }) => [question.topic_key, {}]));

/** The set has an automatic failure of the operator's own. */
function answersOf(changes?: Changes): AnswersByTopic {
  return withQuestion(answersWith(changes), "early-warning", { automatic_fail_on: ["no"] });
}

test("each rule has an id of its own and a case, and speaks only of shipped topics", () => {
  expect(RULES.map(({ id }) => id).sort()).toEqual(Object.keys(BREACHES).sort());
  const topics = RULES.flatMap(({ topicKeys }) => topicKeys);
  expect(topics.filter((topic) => !(topic in BLANKS))).toEqual([]);
});

describe.each(RULES)("$id", ({ id, basis, control }) => {
  const { mark, given, answers, known } = BREACHES[id] ?? {};
  const resultOf = (replies: AnswersByTopic, evidence: Evidence, today = CHRISTMAS) =>
    preMark(replies, evidence, today).find(({ ruleId }) => ruleId === id);

  test("passes, flags, and is unknown", () => {
    expect(resultOf(answersOf(given), SOUND)?.outcome).toBe("pass");

    const broken = answersOf({ ...given, ...answers });
    const flag = resultOf(broken, evidenceOf(known))?.flag;
    expect(flag).toMatchObject({ suggestedMark: mark });
    expect(flag?.requirement).toContain(`${CONTROLS[control]}: `);
    expect(flag?.topicKeys).not.toEqual([]);
    expect(flag?.citations.length !== 0).toBe(basis === "evidence");

    expect(resultOf(answersOf(BLANKS), evidenceOf(known))?.outcome).toBe("unknown");
    expect(resultOf(new Map(), evidenceOf(known))?.outcome).toBe("unknown");
    if (basis !== "evidence") return;

    const later = plusDays(CHRISTMAS, 91);
    expect(resultOf(broken, ONLY_SUPPORT_DATES)?.outcome).toBe("unknown");
    expect(resultOf(broken, evidenceOf(known), later)?.outcome).toBe("unknown");
    expect(resultOf(broken, SOUND, later)?.outcome).toBe("unknown");
  });
});
