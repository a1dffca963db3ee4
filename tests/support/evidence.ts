import { type Day, plusDays } from "#domain/common";
import { normaliseSystem, readSupportFile } from "#domain/devices";
import {
  type CheckTally,
  type Evidence,
  type LikeDevices,
  type LikeFindings,
  NO_EVIDENCE,
  groupDevices,
  summariseFindings,
} from "#domain/evidence";
import { type AnswersByTopic, type TopicReply, byTopic } from "#domain/pre-marking";
import { asAsked } from "#domain/question-editor";
import type { Answer } from "#domain/question-sets";
import { cyberEssentials2026 } from "../../seeds/content/cyber-essentials/index.ts";
import bundled from "../../seeds/content/os-support.json" with { type: "json" };
import { compliantAnswers } from "../../seeds/demo/compliant-answers.ts";

export const CHRISTMAS = "2026-12-25";
export const SUPPORT_TABLE = readSupportFile(bundled).releases;

const COMPLIANT = compliantAnswers({
  legalName: "Example Ltd",
  domain: "example.test",
  headcount: 24,
  address: "1 High Street",
  itContact: "Sam Jones",
});

/** New answers, by topic key. */
export type Changes = Record<string, Answer>;

/** The shipped questions with the demo's compliant answers, but for these. */
export function shippedReplies(changes: Changes = {}): TopicReply[] {
  return cyberEssentials2026.categories.flatMap(({ slug, questions }) =>
    questions.map((question) => ({
      question: { ...asAsked(question), category_slug: slug, topic_key: question.topicKey },
      answer: changes[question.topicKey] ?? COMPLIANT[question.number] ?? {},
      files: [],
    })),
  );
}

export const answersWith = (changes?: Changes): AnswersByTopic => byTopic(shippedReplies(changes));

/** As an operator's own set might have it. */
export function withQuestion(
  answers: AnswersByTopic,
  topic: string,
  changes: Partial<TopicReply["question"]>,
): AnswersByTopic {
  return byTopic(
    [...answers].map(([key, reply]) =>
      key === topic ? { ...reply, question: { ...reply.question, ...changes } } : reply,
    ),
  );
}

export const choose = (...choices: string[]): Answer => ({ choices });

export const deviceRows = (os: string, version: string, quantity = "3"): Answer => ({
  rows: [{ quantity, make: "Acme", os, version }],
});

const project = { id: 7, project_type_id: "cyber-essentials-plus", organisation_id: "client" };
const place = { project, page: "/scans" };

/** Seen on Christmas Day, with a fix that was due the day before. */
export function likeFindings(given: Partial<LikeFindings> = {}): LikeFindings {
  return {
    project,
    isClosed: false,
    kind: "internal",
    source: "nessus",
    check_id: "1",
    title: "A weakness",
    category: null,
    severity: "high",
    port: null,
    is_scored: true,
    has_cve: true,
    fix_released_on: null,
    due_on: plusDays(CHRISTMAS, -1),
    on: CHRISTMAS,
    count: 1,
    accepted: 0,
    host: "192.0.2.1",
    ...given,
  };
}

export function likeDevices(os: string, given: Partial<LikeDevices> = {}): LikeDevices {
  const { system, deviceType: type = "Desktop" } = normaliseSystem({ os });
  const counted = { count: 2, examples: ["PC-1"], isEnrolled: false };
  return { kind: "collector", on: CHRISTMAS, place, type, system, ...counted, ...given };
}

export interface Known {
  findings?: Partial<LikeFindings>[];
  devices?: LikeDevices[];
  /** The collector's check that a device fails. */
  fault?: "firewall" | "malware";
  /** Each Plus check that was tested, and how many subjects failed it. */
  plus?: Record<string, number>;
}

/** Scanned from inside and out on the day, and with nothing wrong but what is given. */
export function evidenceOf(known: Known = {}, on: Day = CHRISTMAS): Evidence {
  const { findings = [], fault, plus = {} } = known;
  const tally = (check: string): CheckTally =>
    check === fault
      ? { good: 1, bad: 1, unknown: 0, examples: ["PC-1"] }
      : { good: 2, bad: 0, unknown: 0, examples: [] };
  const checks = {
    firewall: tally("firewall"),
    malware: tally("malware"),
    updates: tally("updates"),
  };
  const listed = likeDevices("Windows 11 Pro 26H2", { on, kind: "inventory" });
  const { devices = [listed, { ...listed, kind: "collector" }] } = known;
  return {
    ...summariseFindings(findings.map(likeFindings), on),
    scans: [
      { kind: "external", source: "nessus", on, place },
      { kind: "internal", source: "nessus", on, place },
    ],
    devices: groupDevices(devices, SUPPORT_TABLE, on),
    collectors: [{ kind: "collector", on, place, reporting: 2, silent: 0, ...checks }],
    plusTests: Object.entries(plus).map(([check, failed]) => {
      return { kind: "plus", on, place, check, passed: 1, failed, pending: 0, examples: [] };
    }),
    supportTable: SUPPORT_TABLE,
  };
}

export const ONLY_SUPPORT_DATES: Evidence = { ...NO_EVIDENCE, supportTable: SUPPORT_TABLE };
