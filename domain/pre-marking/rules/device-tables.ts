import { type Day, joined } from "#domain/common";
import type { Support } from "#domain/devices";
import { type Evidence, freshOnly } from "#domain/evidence";
import {
  DEVICE_TOPICS,
  type DeclaredDevices,
  type DeviceTopic,
  declaredIn,
  supportOfDeclared,
} from "../declared.ts";
import type { Case, Rule, Verdict } from "../rule.ts";
import { ASK } from "./closed.ts";
import { UPDATES } from "./requirements.ts";

const MOST_REASONS = 3;

/** The Plus device list has a box for extended updates, which the tables lack. */
function isListedAsEnrolled({ name }: DeclaredDevices, { devices }: Evidence, today: Day): boolean {
  const listed = freshOnly(devices, today).filter((group) => group.name === name);
  return listed.length > 0 && listed.every(({ support }) => support.status === "extended");
}

/** The support of each row, or undefined while the table cannot be read. */
export function supportIn(given: Case, topic: DeviceTopic): Support[] | undefined {
  const { answers, evidence, today } = given;
  return declaredIn(answers, topic)?.map((row) => {
    const claimsExtension = row.claimsExtension || isListedAsEnrolled(row, evidence, today);
    const support = supportOfDeclared({ ...row, claimsExtension }, evidence.supportTable, today);
    const isUnsure = row.isDoubtful && support.status !== "unsupported";
    return isUnsure ? { ...support, status: "unknown" } : support;
  });
}

function reasonsOf(rows: Support[]): string {
  const reasons = [...new Set(rows.map(({ reason }) => reason))];
  const more = reasons.length > MOST_REASONS && "So it is with others in the list.";
  return joined(" ", ...reasons.slice(0, MOST_REASONS), more);
}

function judgeTable(given: Case, topic: DeviceTopic): Verdict {
  const rows = supportIn(given, topic);
  if (!rows) return "unknown";
  const unsupported = rows.filter(({ status }) => status === "unsupported");
  if (unsupported.length > 0) {
    const fix = joined(
      " ",
      "Upgrade or replace those devices, or cut them off from the internet. Then correct the list.",
      unsupported.some(({ canExtend }) => canExtend) &&
        "If they get extended updates, write ESU after the version and attach proof.",
    );
    const why = `${reasonsOf(unsupported)} An unsupported system fails the whole assessment.`;
    return { why, fix, suggestedMark: "fail" };
  }
  const extended = rows.filter(({ status }) => status === "extended");
  const hasProof = [topic, "operating-systems-supported"].some(
    (key) => given.answers.get(key)?.files.length,
  );
  if (extended.length > 0 && !hasProof) {
    return {
      why: `${reasonsOf(extended)} That counts only with proof, and none is attached.`,
      fix: "Attach the licence or a screenshot of the enrolment to the question on supported operating systems.",
      suggestedMark: ASK,
    };
  }
  const isSettled = rows.every(({ status }) => status === "supported" || status === "extended");
  return isSettled ? "pass" : "unknown";
}

export const DEVICE_TABLE_RULES: Rule[] = DEVICE_TOPICS.map((topic) => ({
  id: `supported-${topic}`,
  ...UPDATES.supported,
  basis: "answer",
  topicKeys: [topic],
  judge: (given) => judgeTable(given, topic),
}));
