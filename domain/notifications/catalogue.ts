import { CLIENT_SIDE, PROJECT_READERS, type Role } from "#domain/tenancy";
import { DEAL_EVENTS } from "./deal-events.ts";
import { QUOTE_EVENTS } from "./quote-events.ts";
import { MARKETPLACE_EVENTS } from "./marketplace-events.ts";
import { PLAN_EVENTS } from "./plan-events.ts";
import { BILLING_EVENTS } from "./billing-events.ts";
import { THREAT_EVENTS } from "./threat-events.ts";
import { MDR_EVENTS } from "./mdr-events.ts";
import { TRAINING_EVENTS } from "./training-events.ts";
import { PEN_EVENTS } from "./pen-events.ts";
import { READINESS_EVENTS } from "./readiness-events.ts";
import { RENEWAL_EVENTS } from "./renewal-events.ts";
import { REPORT_EVENTS } from "./report-events.ts";
import { TO_DO_EVENTS } from "./to-do-events.ts";

export interface EventOption {
  /** The `event` that is given to `notify`. */
  event: string;
  label: string;
  /** Who is ever told of it, where that is fewer than the group's roles. */
  roles?: Role[];
}

export interface SettingGroup {
  id: string;
  label: string;
  /** Who is offered it. */
  roles: Role[];
  options: EventOption[];
  /** Its options have switches of their own even without the flag new-notification-settings. */
  isAlwaysItemised?: true;
}

export const PARTNER_ROLES: Role[] = ["partner-admin", "partner-sales"];

const TEAM: Role[] = ["customer", "partner-admin"];
const TEAM_AND_AUDITOR: Role[] = [...TEAM, "auditor"];

export const INACTIVITY_EVENT = "reminder.inactivity";
export const EXPIRY_EVENT = "reminder.expiry";

function scanningEvents(
  id: string,
  label: string,
  more: Record<string, string> = {},
): SettingGroup {
  const options = Object.entries({
    finished: "A scan finishes",
    failed: "A scan fails",
    urgent: "Something urgent is found",
    overdue: "A fix becomes overdue",
    "acceptance-ended": "An accepted risk reaches its end date",
    ...more,
  }).map(([event, words]) => ({ event: `${id}.${event}`, label: words }));
  return { id, label, roles: TEAM, options };
}

function plusEvent(name: string, what: string, roles: Role[]): EventOption {
  return { event: `plus.${name}`, label: `Plus: ${what}`, roles };
}

const PLUS_EVENTS = [
  plusEvent("assigned", "an auditor is assigned", TEAM_AND_AUDITOR),
  plusEvent("booking", "an appointment is booked, moved, cancelled or held", TEAM),
  plusEvent("devices-changed", "the device list changes after the draw", ["auditor"]),
  plusEvent("support-ended", "a listed system loses its support", TEAM_AND_AUDITOR),
  plusEvent("support-decided", "the auditor decides whether a system is supported", TEAM),
  plusEvent("sample-drawn", "a sample is drawn", TEAM_AND_AUDITOR),
  plusEvent("sample-changed", "a sample is changed or set aside", TEAM_AND_AUDITOR),
  plusEvent("permission-changed", "permission to test is given or withdrawn", TEAM_AND_AUDITOR),
  plusEvent("scope-decided", "the scope is verified, or is not accepted", TEAM),
  plusEvent("scan", "a scan finishes, fails or finds something urgent", TEAM_AND_AUDITOR),
  plusEvent("dispute-raised", "a finding is disputed", ["auditor"]),
  plusEvent("dispute-decided", "a dispute is decided", TEAM),
  plusEvent("check-failed", "a check fails", TEAM),
  plusEvent("exception-changed", "an exception is recorded or removed", TEAM),
  plusEvent("further-information", "further information is asked for", TEAM),
  plusEvent("question-reply", "someone replies to a question", TEAM_AND_AUDITOR),
  plusEvent("second-sample", "a second sample is needed, or fails", TEAM_AND_AUDITOR),
  plusEvent("passed", "an audit passes", CLIENT_SIDE),
  plusEvent("failed", "an audit fails", CLIENT_SIDE),
  plusEvent("expired", "time runs out", [...CLIENT_SIDE, "auditor"]),
];

/** Everything that can be switched off. Any other event is always mailed. */
export const SETTING_GROUPS: SettingGroup[] = [
  {
    id: "reminders",
    label: "Reminders",
    roles: [...CLIENT_SIDE, "auditor"],
    isAlwaysItemised: true,
    options: [
      { event: INACTIVITY_EVENT, label: "Reminder after 14 days of inactivity", roles: TEAM },
      { event: EXPIRY_EVENT, label: "Expiry warning under 30 days" },
    ],
  },
  {
    id: "projects",
    label: "Projects",
    roles: TEAM_AND_AUDITOR,
    options: [
      { event: "project.created", label: "A project is ready to begin", roles: TEAM },
      { event: "project.message", label: "Someone writes a message" },
      { event: "question-set.published", label: "New questions are published", roles: ["auditor"] },
    ],
  },
  {
    id: "cyber-essentials",
    label: "Cyber Essentials and Plus",
    roles: [...CLIENT_SIDE, "auditor"],
    options: [
      { event: "self-assessment.signed", label: "The declaration is signed", roles: TEAM },
      {
        event: "self-assessment.submitted",
        label: "Answers are sent for marking",
        roles: TEAM_AND_AUDITOR,
      },
      {
        event: "self-assessment.withdrawn",
        label: "Answers are withdrawn",
        roles: TEAM_AND_AUDITOR,
      },
      { event: "self-assessment.released", label: "A claim is released", roles: ["auditor"] },
      { event: "self-assessment.reassigned", label: "Work is reassigned", roles: ["auditor"] },
      { event: "self-assessment.returned", label: "Questions are returned", roles: CLIENT_SIDE },
      { event: "self-assessment.extended", label: "A deadline moves", roles: TEAM_AND_AUDITOR },
      { event: "self-assessment.passed", label: "An assessment passes", roles: CLIENT_SIDE },
      { event: "self-assessment.failed", label: "An assessment fails", roles: CLIENT_SIDE },
      { event: "self-assessment.expired", label: "Time runs out", roles: CLIENT_SIDE },
      {
        event: "certificate.official",
        label: "The official certificate is recorded",
        roles: CLIENT_SIDE,
      },
      {
        event: "certificate.external",
        label: "A certificate from elsewhere is recorded",
        roles: ["customer"],
      },
      ...PLUS_EVENTS,
    ],
  },
  READINESS_EVENTS,
  RENEWAL_EVENTS,
  TO_DO_EVENTS,
  REPORT_EVENTS,
  DEAL_EVENTS,
  QUOTE_EVENTS,
  MARKETPLACE_EVENTS,
  PLAN_EVENTS,
  BILLING_EVENTS,
  THREAT_EVENTS,
  scanningEvents("internal-scanning", "Internal vulnerability scanning", {
    quiet: "Devices stop reporting",
  }),
  scanningEvents("external-scanning", "External vulnerability scanning"),
  scanningEvents("web-scanning", "Web application scanning"),
  MDR_EVENTS,
  TRAINING_EVENTS,
  {
    id: "security-assessment",
    label: "Security assessment",
    roles: [...CLIENT_SIDE, "auditor"],
    options: [
      {
        event: "security-assessment.submitted",
        label: "Answers are sent to an auditor",
        roles: TEAM_AND_AUDITOR,
      },
      {
        event: "security-assessment.requested",
        label: "A retake or an audit is requested",
        roles: CLIENT_SIDE,
      },
      {
        event: "security-assessment.request-ended",
        label: "That request is confirmed, declined or withdrawn",
        roles: CLIENT_SIDE,
      },
      { event: "security-assessment.released", label: "A claim is released", roles: ["auditor"] },
      { event: "security-assessment.reassigned", label: "Work is reassigned", roles: ["auditor"] },
      {
        event: "security-assessment.sent-back",
        label: "Answers are sent back",
        roles: TEAM_AND_AUDITOR,
      },
      { event: "security-assessment.scored", label: "A score is ready", roles: CLIENT_SIDE },
      {
        event: "security-assessment.step-assigned",
        label: "A roadmap step is given to you",
        roles: CLIENT_SIDE,
      },
      { event: "security-assessment.step-due", label: "A roadmap step is due", roles: CLIENT_SIDE },
    ],
  },
  {
    id: "penetration-testing",
    label: "Penetration testing",
    roles: PROJECT_READERS,
    options: Object.entries(PEN_EVENTS).map(([name, [label, roles]]) => ({
      event: `penetration-testing.${name}`,
      label,
      roles,
    })),
  },
];

/** A learner hears only of their courses and their own account, whoever a sender names. */
export function mayHearOf(role: Role, event: string): boolean {
  return role !== "learner" || /^(training|member|account)\./.test(event);
}

/** The groups and options that can affect a role's own mail. */
export function groupsFor(role: Role): SettingGroup[] {
  return SETTING_GROUPS.filter(({ roles }) => roles.includes(role)).map((group) => ({
    ...group,
    options: group.options.filter(({ roles }) => roles?.includes(role) ?? true),
  }));
}

/** The group that a switch belongs to. A switch's name is a group's id, or an event. */
export function groupNamed(name: string, groups = SETTING_GROUPS): SettingGroup | undefined {
  return groups.find(
    ({ id, options }) => id === name || options.some(({ event }) => event === name),
  );
}
