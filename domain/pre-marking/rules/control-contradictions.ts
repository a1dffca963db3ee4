import { DEVICE_TOPICS } from "../declared.ts";
import { anyOf, choicesOf, chose, hasRows, listsAny, not } from "../reading.ts";
import type { AnswersByTopic, Case, Rule } from "../rule.ts";
import { contradiction } from "./contradiction.ts";
import { supportIn } from "./device-tables.ts";
import { ACCESS, CONFIGURATION, FIREWALLS, MALWARE, UPDATES } from "./requirements.ts";

const PROBLEM_LIST = "unlicensed-or-unsupported-list";

function choseOnly(answers: AnswersByTopic, topic: string, value: string): boolean | undefined {
  return choicesOf(answers, topic)?.every((choice) => choice === value);
}

function declaresUnsupported(given: Case): boolean | undefined {
  const statuses = DEVICE_TOPICS.flatMap(
    (topic) => supportIn(given, topic)?.map(({ status }) => status) ?? "unknown",
  );
  if (statuses.includes("unsupported")) return true;
  return statuses.includes("unknown") || statuses.includes("review") ? undefined : false;
}

export const CONTROL_CONTRADICTIONS: Rule[] = [
  contradiction("factory-password-on-the-internet", FIREWALLS.passwords, {
    topicKeys: ["firewall-default-passwords", "firewall-remote-administration"],
    when: ({ answers }) => [
      chose(answers, "firewall-default-passwords", "no"),
      chose(answers, "firewall-remote-administration", "yes"),
    ],
    why: "A factory password is still set, and the firewall's settings can be opened from the internet.",
    fix: "Change the password today, and turn that access off until you have.",
    mark: "non-compliant",
  }),
  contradiction("allow-list-with-weak-password", FIREWALLS.administration, {
    topicKeys: ["firewall-remote-administration-protection", "firewall-password-method"],
    when: ({ answers }) => [
      chose(answers, "firewall-remote-administration-protection", "allow-list"),
      chose(answers, "firewall-password-method", "none"),
    ],
    why: "Trusted addresses protect remote access only with a managed password, and the firewall's is not one.",
    fix: "Require at least 12 characters, or turn on multi-factor authentication.",
    mark: "non-compliant",
  }),
  contradiction("defaults-changed-but-not-on-firewalls", CONFIGURATION.defaults, {
    topicKeys: ["default-passwords-changed", "firewall-default-passwords"],
    when: ({ answers }) => [
      chose(answers, "default-passwords-changed", "yes"),
      chose(answers, "firewall-default-passwords", "no"),
    ],
    why: "All default passwords are said to be replaced, but a firewall or router still has its own.",
    fix: "Change that password, or correct whichever answer is wrong.",
  }),
  contradiction("supported-but-lists-unsupported", UPDATES.supported, {
    topicKeys: ["operating-systems-supported"],
    when: (given) => [
      chose(given.answers, "operating-systems-supported", "yes"),
      declaresUnsupported(given),
    ],
    why: "Every system is said to get security fixes, but the lists of devices have one that does not.",
    fix: "Upgrade or replace the devices that are flagged under the scope, then correct those lists.",
    mark: "fail",
  }),
  contradiction("unsupported-software-denied", UPDATES.supported, {
    topicKeys: ["unlicensed-or-unsupported-software"],
    when: ({ answers }) => [
      chose(answers, "unlicensed-or-unsupported-software", "no"),
      anyOf(
        chose(answers, "operating-systems-supported", "no"),
        chose(answers, "applications-supported", "no"),
        chose(answers, "unsupported-software-removed", "no"),
      ),
    ],
    why: "There is said to be no unsupported software, but another answer on updates says that some is in use or kept.",
    fix: "Answer yes and list it, or correct the other answer.",
  }),
  contradiction("unsupported-software-kept", UPDATES.removed, {
    topicKeys: ["unsupported-software-removed", PROBLEM_LIST],
    when: ({ answers }) => [
      chose(answers, "unsupported-software-removed", "yes"),
      chose(answers, "unlicensed-or-unsupported-software", "yes"),
      listsAny(answers, PROBLEM_LIST, "problem", ["unsupported", "both"]),
    ],
    why: "All unsupported software is said to be removed, but some is listed as in use.",
    fix: "Remove it, or answer no and say how it is cut off from the internet.",
  }),
  contradiction("unlicensed-software", UPDATES.licensed, {
    topicKeys: [PROBLEM_LIST],
    when: ({ answers }) => [
      chose(answers, "unlicensed-or-unsupported-software", "yes"),
      listsAny(answers, PROBLEM_LIST, "problem", ["unlicensed", "both"]),
    ],
    why: "Unlicensed software is listed. It is non-compliant unless it runs outside the scope.",
    fix: "Buy a licence or remove it, or say plainly that it is outside the scope.",
  }),
  contradiction("password-quality-rests-on-mfa", ACCESS.quality, {
    topicKeys: ["password-quality"],
    when: ({ answers }) => [
      choseOnly(answers, "password-quality", "mfa-8"),
      chose(answers, "cloud-mfa-available", "no"),
    ],
    why: "Password strength rests on multi-factor authentication alone, which some cloud services are said to lack.",
    fix: "On those, require 12 characters or block common passwords, and tick that too.",
  }),
  contradiction("guessing-limits-rest-on-mfa", ACCESS.guessing, {
    topicKeys: ["password-guessing-limits"],
    when: ({ answers }) => [
      choseOnly(answers, "password-guessing-limits", "mfa"),
      chose(answers, "cloud-mfa-available", "no"),
    ],
    why: "Only multi-factor authentication stops guessing, and some cloud services are said to lack it.",
    fix: "Check that those limit attempts or lock the account, and tick that too.",
  }),
  contradiction("anti-malware-not-listed", MALWARE.antiMalware, {
    topicKeys: ["malware-protection-methods", "anti-malware-products"],
    when: ({ answers }) => [
      chose(answers, "malware-protection-methods", "anti-malware"),
      not(hasRows(answers, "anti-malware-products")),
    ],
    why: "Devices are said to use anti-malware software, but no product is listed.",
    fix: "List the product and its version. One that comes with the system counts.",
  }),
  contradiction("mobiles-with-only-anti-malware", MALWARE.everyDevice, {
    topicKeys: ["malware-protection-methods"],
    when: ({ answers }) => [
      choseOnly(answers, "malware-protection-methods", "anti-malware"),
      hasRows(answers, "mobile-devices"),
    ],
    why: "Phones or tablets are in scope, and anti-malware software is the only method chosen. It seldom covers them.",
    fix: "Limit them to approved applications from their official store, and tick that too.",
  }),
];
