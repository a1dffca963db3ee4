import type { Rule } from "../rule.ts";
import { ASK, closedRule } from "./closed.ts";
import { FIREWALLS } from "./requirements.ts";

export const FIREWALL_RULES: Rule[] = [
  closedRule("boundary-firewalls", FIREWALLS.everyDevice, {
    why: "Some devices have no firewall between them and the internet.",
    fix: "Put each behind a firewall or router, or switch on its own firewall. Cloud servers need one too.",
  }),
  closedRule("software-firewalls", FIREWALLS.software, {
    why: "Some computers or servers have their own firewall off. That passes only if they never use an untrusted network.",
    fix: "Switch it on wherever the system has one, and say which systems have none.",
    mark: ASK,
  }),
  closedRule("firewall-default-passwords", FIREWALLS.passwords, {
    why: "A firewall or router still has its factory password. That passes only if remote administration is off altogether.",
    fix: "Set a new, strong administrator password on each one.",
  }),
  closedRule("firewall-password-method", FIREWALLS.passwords, {
    choice: "none",
    why: "Signing in to the firewall uses none of the accepted methods. Eight characters alone is not enough.",
    fix: "Require at least 12 characters, or at least 8 with multi-factor authentication or a block list of common passwords.",
  }),
  closedRule("firewall-password-compromise", FIREWALLS.passwords, {
    why: "A firewall password that someone else might know would stay in use.",
    fix: "Agree who changes it, and have them do so as soon as there is a doubt or an administrator leaves.",
  }),
  closedRule("firewall-rule-management", FIREWALLS.rules, {
    why: "Firewall rules are not tracked, so ones that are no longer needed stay open.",
    fix: "List each inbound rule with its reason and owner, and delete those that have no reason.",
  }),
  closedRule("firewall-rule-review", FIREWALLS.review, {
    why: "The firewall rules have not been checked in the past 12 months.",
    fix: "Go through them now, note the date, and book the next review.",
  }),
  closedRule("inbound-blocked-by-default", FIREWALLS.blocking, {
    why: "Incoming connections get through unless someone has blocked them.",
    fix: "Set each firewall to refuse everything inbound, then allow only what has been approved.",
  }),
  closedRule("firewall-remote-administration-need", FIREWALLS.administration, {
    why: "The firewall's settings can be opened from the internet, with no recorded reason.",
    fix: "Turn that access off, or write down the business need and who approved it.",
  }),
  closedRule("firewall-remote-administration-protection", FIREWALLS.administration, {
    choice: "neither",
    why: "The firewall's settings can be opened from anywhere, with only a password.",
    fix: "Turn on multi-factor authentication, admit only a few trusted addresses, or turn that access off.",
  }),
];
