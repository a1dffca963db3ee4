import type { AnswerType, Option, TableColumn } from "#domain/question-sets";
import type { QuestionChange, TopicQuestion } from "./types.ts";

function plain(text: string): string {
  return text.trim().replace(/\s+/g, " ");
}

/** Sorted, since a new order asks nothing new. */
function labelsOf(options: Option[] = []): string[] {
  return options.map(({ label }) => plain(label)).sort();
}

function describeColumn({ key, label, kind, options }: TableColumn): string {
  return JSON.stringify([key, plain(label), kind, labelsOf(options)]);
}

function kindOf(type: AnswerType): string {
  const takesSeveral = type.type === "Multiple_Choice" && type.input === "CHECKBOX";
  return takesSeveral ? "Checkboxes" : type.type;
}

function limitsOf(type: AnswerType): unknown[] {
  switch (type.type) {
    case "Yes_No":
    case "Multiple_Choice":
      return [type.details?.label, type.details?.when.toSorted()];
    case "Free_Text":
      return [type.format, type.maxLength];
    case "Long_Text":
      return [type.format];
    case "Table":
      return [type.noneLabel];
    default:
      return [];
  }
}

type Aspect = (question: TopicQuestion) => unknown;

const ASPECTS: Record<QuestionChange, Aspect> = {
  wording: ({ question }) => plain(question),
  type: ({ answer_type: type }) => kindOf(type),
  options: ({ answer_type: type }) => "options" in type && labelsOf(type.options),
  columns: ({ answer_type: type }) => "columns" in type && type.columns.map(describeColumn).sort(),
  rules: ({ answer_type: type, optional, evidence, automatic_fail_on: failing }) => [
    optional,
    evidence,
    failing.toSorted(),
    limitsOf(type),
  ],
};

/** How a topic's question differs between two sets. A new number or section is no change. */
export function questionChanges(before: TopicQuestion, after: TopicQuestion): QuestionChange[] {
  const differs = (change: QuestionChange): boolean =>
    JSON.stringify(ASPECTS[change](before)) !== JSON.stringify(ASPECTS[change](after));
  // Another type has other options, columns and limits as a matter of course.
  const compared: QuestionChange[] = differs("type")
    ? ["wording", "type"]
    : ["wording", "options", "columns", "rules"];
  return compared.filter(differs);
}
