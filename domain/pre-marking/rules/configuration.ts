import type { Rule } from "../rule.ts";
import { closedRule } from "./closed.ts";
import { ACCESS, CONFIGURATION } from "./requirements.ts";

export const CONFIGURATION_RULES: Rule[] = [
  closedRule("unused-software-removed", CONFIGURATION.needless, {
    why: "Software or services that nobody uses are still in place.",
    fix: "Uninstall or turn them off on every device and cloud service, and do the same for each new device.",
  }),
  closedRule("unused-accounts-removed", CONFIGURATION.needless, {
    why: "Accounts that are not needed can still be used.",
    fix: "Remove or disable them, including guest accounts and those of people who have left.",
  }),
  closedRule("default-passwords-changed", CONFIGURATION.defaults, {
    why: "Some default or easily guessed passwords are still in use.",
    fix: "Give each of those accounts a strong password of its own.",
  }),
  closedRule("external-service-sign-in", CONFIGURATION.signIn, {
    choice: "other",
    why: "A service with private data has no sign-in, or one that the scheme does not accept.",
    fix: "Require at least 12 characters, or at least 8 with multi-factor authentication or a block list of common passwords.",
  }),
  closedRule("external-service-guessing-limits", ACCESS.guessing, {
    choice: "other",
    why: "Passwords can be guessed without limit on a service that faces the internet.",
    fix: "Turn on multi-factor authentication, allow no more than 10 attempts in 5 minutes, or lock the account after 10 failures or fewer.",
  }),
  closedRule("auto-run-disabled", CONFIGURATION.autoRun, {
    why: "Downloads or USB drives can run things without being asked.",
    fix: "Turn off AutoRun and AutoPlay, and any setting that opens downloads by itself.",
  }),
  closedRule("devices-lock", CONFIGURATION.locking, {
    why: "Some devices can be used without being unlocked.",
    fix: "Require a fingerprint, a face, or a password or PIN of at least 6 characters on each.",
  }),
];
