import type { KeyedQuestion, Lesson } from "#domain/courses";
import type { LessonPositions } from "./record.ts";

/** Cutting words short is enough to match "update" with "updates" and "updated". */
const STEM_LENGTH = 5;

function stemsOf(text: string): string[] {
  const words = text.toLowerCase().match(/[\p{L}\p{N}]{3,}/gu) ?? [];
  return words.map((word) => word.replace(/s$/, "").slice(0, STEM_LENGTH));
}

/**
 * The position of the lesson that teaches a question. An author links none, so it is the lesson
 * that shares most words with the question and its answer, the rarer words counting for more.
 */
function lessonTeaching(question: KeyedQuestion, lessons: readonly Lesson[]): number {
  const rightOptions = question.rightOptions.map((index) => question.options[index]);
  const asked = new Set(
    stemsOf([question.prompt, question.explanation, ...rightOptions].join(" ")),
  );
  const taught = lessons.map(({ title, body }) => new Set(stemsOf(`${title} ${body}`)));
  const weightOf = (stem: string): number =>
    Math.log(lessons.length / taught.filter((stems) => stems.has(stem)).length);
  const scores = taught.map((stems) =>
    [...asked].filter((stem) => stems.has(stem)).reduce((sum, stem) => sum + weightOf(stem), 0),
  );
  return scores.indexOf(Math.max(...scores));
}

/** In the course's order and once each, so that the list does not say which answers were wrong. */
export function lessonsToRevisit(
  missed: readonly KeyedQuestion[],
  lessons: readonly Lesson[],
): LessonPositions {
  const positions = new Set(missed.map((question) => lessonTeaching(question, lessons)));
  return [...positions].sort((first, second) => first - second);
}
