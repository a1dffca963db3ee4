import { type Day, plusMonths } from "#domain/common";
import type { SupportTable } from "#domain/devices";
import { NO_EVIDENCE, type DeviceGroup, type Place } from "#domain/evidence";
import {
  DEVICE_TABLES,
  DEVICE_TOPICS,
  type Flag,
  RULES,
  type RuleResult,
  type TopicReply,
  byTopic,
  declaredIn,
  flagsOf,
  preMark,
  supportOfDeclared,
} from "#domain/pre-marking";
import type { ProjectAddress } from "#domain/projects";
import { type Control, visibleReplies } from "#domain/question-sets";
import type { MarkStatus } from "#domain/self-assessment";

/** A declaration promises to keep the controls for a year, which is also a certificate's life. */
export const DECLARATION_MONTHS = 12;

export interface SubmittedReply extends TopicReply {
  question: TopicReply["question"] & { category_slug: string };
  /** Null until it is released. */
  mark: MarkStatus | null;
}

/** The answers that an organisation last signed and sent for marking. A draft is no evidence. */
export interface Submission {
  project: ProjectAddress;
  stage: string;
  submittedOn: Day;
  markedOn: Day | null;
  /** That of its certificate, if it has one that stands. */
  expiresOn: Day | null;
  replies: SubmittedReply[];
}

export interface AdverseMark {
  control: Control;
  number: string;
  status: Exclude<MarkStatus, "passed" | "submitted">;
  place: Place;
}

export type DeclaredGroup = Pick<
  DeviceGroup,
  "count" | "type" | "name" | "system" | "support" | "place"
>;

/** A submission, as the rules of pre-marking and its auditor judge it. */
export interface Declaration extends Omit<Submission, "replies"> {
  staleOn: Day;
  flags: (Flag & { place: Place })[];
  marks: AdverseMark[];
  /** The controls for which at least one rule has found a sound answer. */
  supports: Control[];
  devices: DeclaredGroup[];
  usesAllowList: boolean;
}

const CONTROL_OF_SECTION: Record<string, Control> = {
  firewalls: "firewalls",
  "secure-configuration": "secure-configuration",
  "device-locking": "secure-configuration",
  "security-updates": "security-update-management",
  "user-access": "user-access-control",
  "administrative-accounts": "user-access-control",
  passwords: "user-access-control",
  malware: "malware-protection",
};

/** An operator may have renamed the sections, and then the topic has to say. */
function controlOf({ question }: SubmittedReply): Control {
  const rule = RULES.find(({ topicKeys }) => topicKeys.includes(question.topic_key));
  return CONTROL_OF_SECTION[question.category_slug] ?? rule?.control ?? "scope";
}

function placeOf(project: ProjectAddress, reply: SubmittedReply | undefined): Place {
  const page = reply ? `/${reply.question.category_slug}/${reply.question.number}` : "";
  return { project, page };
}

/** Readiness judges technical evidence by its own rules, so these would count a finding twice. */
function judgeAnswers({ replies }: Submission, supportTable: SupportTable, day: Day): RuleResult[] {
  const results = preMark(byTopic(replies), { ...NO_EVIDENCE, supportTable }, day);
  return results.filter(({ basis }) => basis !== "evidence");
}

function adverseMarks({ project, replies }: Submission): AdverseMark[] {
  return visibleReplies(replies).flatMap((reply) => {
    const { mark, question } = reply;
    if (mark === null || mark === "passed" || mark === "submitted") return [];
    const isAutomatic = mark === "non-compliant" && question.automatic_fail_on.length > 0;
    const status = isAutomatic ? "fail" : mark;
    const place = placeOf(project, reply);
    return { control: controlOf(reply), number: question.number, status, place };
  });
}

/** The rows of the device tables, with those of one build added together. */
function declaredDevices(submission: Submission, table: SupportTable, today: Day): DeclaredGroup[] {
  const showing = visibleReplies(submission.replies);
  const groups = new Map<string, DeclaredGroup>();
  for (const topic of DEVICE_TOPICS) {
    const reply = showing.find(({ question }) => question.topic_key === topic);
    const place = placeOf(submission.project, reply);
    for (const row of declaredIn(byTopic(showing), topic) ?? []) {
      const support = supportOfDeclared(row, table, today);
      const key = [topic, row.name, support.status].join();
      const count = row.quantity + (groups.get(key)?.count ?? 0);
      const { name, system } = row;
      groups.set(key, { count, type: DEVICE_TABLES[topic], name, system, support, place });
    }
  }
  return [...groups.values()];
}

export function declarationOf(
  submission: Submission,
  table: SupportTable,
  today: Day,
): Declaration {
  const { replies, ...about } = submission;
  const replyTo = (topic: string | undefined): SubmittedReply | undefined =>
    replies.find(({ question }) => question.topic_key === topic);
  const results = judgeAnswers(submission, table, today);
  const sound = results.filter(({ outcome, basis }) => outcome === "pass" && basis === "answer");
  // A person decides, so marks replace flags. `declaredSystems` follows support from then on.
  const flags = about.markedOn ? [] : flagsOf(results);
  const methods = replyTo("malware-protection-methods")?.answer.choices ?? [];
  return {
    ...about,
    staleOn: about.expiresOn ?? plusMonths(about.submittedOn, DECLARATION_MONTHS),
    flags: flags.map((flag) => ({
      ...flag,
      place: placeOf(about.project, replyTo(flag.topicKeys[0])),
    })),
    marks: adverseMarks(submission),
    supports: [...new Set(sound.map(({ control }) => control))],
    devices: declaredDevices(submission, table, today),
    usesAllowList: methods.includes("allow-list"),
  };
}
