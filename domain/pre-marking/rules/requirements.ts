import { CONTROLS, type Control } from "#domain/question-sets";
import type { Rule } from "../rule.ts";

export type Requirement = Pick<Rule, "control" | "requirement">;

function under<Name extends string>(
  control: Control,
  subjects: Record<Name, string>,
): Record<Name, Requirement> {
  const entries = Object.entries<string>(subjects).map(([name, subject]) => [
    name,
    { control, requirement: `${CONTROLS[control]}: ${subject}` },
  ]);
  return Object.fromEntries(entries) as Record<Name, Requirement>;
}

export const SCOPE = under("scope", {
  understood: "the declaration rests on having read the requirements",
  devices: "every device that reaches the organisation's data or services is declared",
  endUsers: "it must include end-user devices",
  networks: "its networks and their boundaries are stated",
  cloud: "no cloud service can be left out",
  automatic: "some answers fail the whole assessment",
});

export const FIREWALLS = under("firewalls", {
  everyDevice: "every device is behind one",
  software: "a device on an untrusted network has its own firewall on",
  passwords: "administrator passwords are changed from the default, and are strong",
  rules: "inbound rules are approved, recorded, and removed when done with",
  review: "rules are reviewed at least every 12 months",
  blocking: "unauthenticated inbound traffic is blocked by default",
  administration:
    "administration from the internet needs a written reason, and MFA or an allow list",
});

export const CONFIGURATION = under("secure-configuration", {
  needless: "needless software and accounts are removed",
  defaults: "no default or guessable passwords remain",
  signIn: "nobody reaches the organisation's data or services without signing in",
  autoRun: "files do not run by themselves",
  locking: "devices must be unlocked before use",
});

export const UPDATES = under("security-update-management", {
  supported: "all software and firmware is supported",
  licensed: "all software is licensed",
  removed: "unsupported software is removed, or cut off from the internet",
  inTime: "high and critical fixes go on within 14 days of release",
});

export const ACCESS = under("user-access-control", {
  unique: "each account belongs to one person",
  privileges: "access and privileges are removed when no longer needed",
  separate: "administration uses separate accounts",
  guessing: "guessing is stopped by MFA, 10 tries in 5 minutes, or a lock within 10 failures",
  quality: "passwords have 12 characters, or 8 with MFA or a block list",
  compromise: "a password that may be known to others is changed promptly",
  mfa: "cloud services always use MFA where it is offered",
});

export const MALWARE = under("malware-protection", {
  everyDevice: "every device has anti-malware or an allow list",
  antiMalware: "anti-malware is kept up to date, and stops malware and malicious sites",
  allowList: "only approved, signed applications can be installed",
});
