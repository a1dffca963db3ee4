import {
  type TableType,
  detailsPrompt,
  hasNone,
  isBlank,
  isBlankRow,
  optionsOf,
} from "./answer-problems.ts";
import type { Reply } from "./question.ts";
import type { Answer, Option } from "./types.ts";

export const NOT_PROVIDED = "Not provided";

function labelOf(options: Option[] | undefined, value: string): string {
  return options?.find((option) => option.value === value)?.label ?? value;
}

/** In the question's order, so that the order of ticking makes no difference. */
function chosenLabels(options: Option[], { choices = [] }: Answer): string[] {
  const rank = (value: string): number => options.findIndex((option) => option.value === value);
  return [...new Set(choices)]
    .sort((left, right) => rank(left) - rank(right))
    .map((value) => labelOf(options, value));
}

/** The filled rows of a table, as the words that a reader sees in each column. */
export function tableCells(type: TableType, answer: Answer): string[][] {
  if (hasNone(type, answer)) return [];
  return (answer.rows ?? [])
    .filter((row) => !isBlankRow(row, type.columns))
    .map((row) => type.columns.map(({ key, options }) => labelOf(options, row[key]?.trim() ?? "")));
}

function tableText(type: TableType, answer: Answer): string {
  if (hasNone(type, answer)) return type.noneLabel ?? "";
  const describeRow = (cells: string[]): string =>
    type.columns.map(({ label }, index) => `${label}: ${cells[index]}`).join("; ");
  return tableCells(type, answer).map(describeRow).join("\n");
}

/** An answer as plain text, for documents and for pasting into the scheme's own platform. */
export function answerText(reply: Reply): string {
  if (isBlank(reply)) return NOT_PROVIDED;
  const { question, answer, files } = reply;
  const type = question.answer_type;
  switch (type.type) {
    case "Yes_No":
    case "Multiple_Choice": {
      const labels = chosenLabels(optionsOf(type), answer);
      const details = detailsPrompt(type, answer) ? answer.details?.trim() : undefined;
      return (details ? [...labels, details] : labels).join("\n");
    }
    case "Table":
      return tableText(type, answer);
    case "Upload":
      return files.map(({ name }) => name).join("\n");
    default:
      return answer.text?.trim() ?? "";
  }
}

/** Whether a reader would see any difference between two replies to one question. */
export function differs(first: Reply, second: Reply): boolean {
  const fileIds = ({ files }: Reply): string => String(files.map(({ id }) => id).sort());
  return answerText(first) !== answerText(second) || fileIds(first) !== fileIds(second);
}
