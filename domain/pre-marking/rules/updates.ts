import type { Rule } from "../rule.ts";
import { ASK, closedRule } from "./closed.ts";
import { UPDATES } from "./requirements.ts";

export const UPDATE_RULES: Rule[] = [
  closedRule("operating-systems-supported", UPDATES.supported, {
    why: "Some operating systems or firmware no longer get security fixes.",
    fix: "Upgrade or replace them, enrol them in extended updates, or cut them off from the internet.",
  }),
  closedRule("applications-supported", UPDATES.supported, {
    why: "Some applications no longer get security fixes.",
    fix: "Upgrade or remove them, or cut the devices that run them off from the internet.",
  }),
  closedRule("operating-system-fixes-in-14-days", UPDATES.inTime, {
    why: "Serious fixes for operating systems or firmware can take longer than 14 days.",
    fix: "Install those that are waiting. Turn on automatic updates, and check every week where there are none.",
  }),
  closedRule("application-fixes-in-14-days", UPDATES.inTime, {
    why: "Serious fixes for applications can take longer than 14 days.",
    fix: "Install those that are waiting. Turn on automatic updates, and check every week where there are none.",
  }),
  closedRule("unsupported-software-removed", UPDATES.removed, {
    why: "Unsupported software is kept. That fails unless a firewall or VLAN keeps it out of the scope.",
    fix: "Remove it, or show how it is isolated. If its network still reaches the internet, the scope must be partial.",
    mark: ASK,
  }),
];
