import { plusDays } from "#domain/common";
import type { QuestionSetContent } from "#domain/question-sets";
import { type VersionedReply, sectionReplies, sectionRevision } from "#domain/renewal";
import { type Assessment, today } from "./assessments.ts";
import { sql } from "./database.ts";
import { SHIPPED_SETS } from "./shipped-sets.ts";

export const SECTIONS = SHIPPED_SETS["cyber-essentials"].categories.map(({ slug }) => slug);

/** Dates an assessment's certificate so that it expires this many days from now. */
export async function expiresIn({ id }: Assessment, days: number): Promise<void> {
  await sql(
    "update certificate set issued_on = $2::date - 365, expires_on = $2 where project_id = $1",
    [id, plusDays(today(), days)],
  );
}

function repliesOf({ id }: Assessment): Promise<VersionedReply[]> {
  return sql<VersionedReply>(
    `select answer, version, evidence_version, to_jsonb(question.*) as question, '[]'::jsonb as files
     from ce_project_answer join question on question.id = question_id where project_id = $1`,
    [id],
  );
}

/** What `confirmSection` takes, for the section as it stands. */
export async function asSeen(assessment: Assessment, section: string) {
  const revision = sectionRevision(sectionReplies(await repliesOf(assessment), section));
  return { section, revision };
}

export async function confirmSections(assessment: Assessment, sections = SECTIONS): Promise<void> {
  const replies = await repliesOf(assessment);
  for (const section of sections) {
    const revision = sectionRevision(sectionReplies(replies, section));
    if (revision) {
      await assessment.act(assessment.tenant.customer, "confirmSection", { section, revision });
    }
  }
}

/** The shipped set with A1.1 and A1.4 swapped, A1.3 reworded, A1.8 gone, A1.2 retyped and one added. */
export function nextYearsSet(): QuestionSetContent {
  const set = structuredClone(SHIPPED_SETS["cyber-essentials"]);
  const [organisation] = set.categories;
  const asked = (number: string) => {
    const found = organisation?.questions.find((question) => question.number === number);
    if (!found) throw new Error(`The shipped set has no ${number}.`);
    return found;
  };
  const [name, registration] = [asked("A1.1"), asked("A1.4")];
  [name.number, registration.number] = ["A1.4", "A1.1"];
  asked("A1.2").answerType = { type: "Long_Text" };
  asked("A1.3").question = "How many people work for you, volunteers included?";
  Object.assign(asked("A1.8"), { topicKey: "security-contact", question: "Whom do we warn?" });
  return { ...set, version: "next-year", name: "Next year", effectiveFrom: today() };
}
