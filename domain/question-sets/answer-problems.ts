import {
  EMAIL_PATTERN,
  NOTE_LENGTH,
  REQUIRED,
  SELECT_AN_OPTION,
  URL_PATTERN,
  tooLong,
  tooShort,
} from "#domain/common";
import { readList } from "./lists.ts";
import type { Reply } from "./question.ts";
import type { Answer, AnswerType, DetailsPrompt, Option, TableColumn } from "./types.ts";

export const MAX_TEXT_LENGTH = 5000;
export const MAX_LINE_LENGTH = 200;
export const MAX_TABLE_ROWS = 200;

type TypeNamed<Name extends AnswerType["type"]> = Extract<AnswerType, { type: Name }>;
export type ChoiceType = TypeNamed<"Yes_No" | "Multiple_Choice">;
export type TableType = TypeNamed<"Table">;
export type TextType = TypeNamed<"Free_Text" | "Long_Text">;

export interface AnswerProblem {
  /** The part of the answer at fault: "main", "details", "note", "files" or a cell, as "0-make". */
  field: string;
  message: string;
}

const YES_NO: Option[] = [
  { value: "yes", label: "Yes" },
  { value: "no", label: "No" },
];

// People write thousands with commas.
const WHOLE_NUMBER = /^(?:\d{1,9}|\d{1,3}(?:,\d{3}){1,2})$/;

const FORMATS = {
  number: { pattern: WHOLE_NUMBER, message: "Enter a whole number, like 25" },
  email: { pattern: EMAIL_PATTERN, message: "Enter an email address, like name@example.com" },
  url: { pattern: URL_PATTERN, message: "Enter a web address, like www.example.com" },
};

export function optionsOf(type: ChoiceType): Option[] {
  return type.type === "Yes_No" ? YES_NO : type.options;
}

function maxLengthOf(type: TextType): number {
  return type.type === "Long_Text" ? MAX_TEXT_LENGTH : (type.maxLength ?? MAX_LINE_LENGTH);
}

/** The prompt for an explanation, if what is chosen calls for one. */
export function detailsPrompt(type: ChoiceType, answer: Answer): DetailsPrompt | undefined {
  const isCalledFor = answer.choices?.some((value) => type.details?.when.includes(value));
  return isCalledFor ? type.details : undefined;
}

/** What a whole-number answer says, or 0 while it is not one. */
export function numberIn({ text = "" }: Answer): number {
  return WHOLE_NUMBER.test(text.trim()) ? Number(text.replaceAll(",", "")) : 0;
}

export function isBlankRow(row: Record<string, string>, columns: TableColumn[]): boolean {
  return columns.every(({ key }) => !row[key]?.trim());
}

/** Whether the table is declared empty, which counts only where the question offers that. */
export function hasNone(type: TableType, answer: Answer): boolean {
  return answer.none === true && type.noneLabel !== undefined;
}

export function isBlank({ question, answer, files }: Reply): boolean {
  const type = question.answer_type;
  switch (type.type) {
    case "Yes_No":
    case "Multiple_Choice":
      return !answer.choices?.length;
    case "Table": {
      const rows = answer.rows ?? [];
      return !hasNone(type, answer) && rows.every((row) => isBlankRow(row, type.columns));
    }
    case "Upload":
      return files.length === 0;
    default:
      return !answer.text?.trim();
  }
}

function blankProblem(type: AnswerType): AnswerProblem {
  switch (type.type) {
    case "Yes_No":
    case "Multiple_Choice":
      return { field: "main", message: SELECT_AN_OPTION };
    case "Table":
      return { field: "main", message: `Add at least one ${type.rowName}` };
    case "Upload":
      return { field: "files", message: "Attach a file" };
    default:
      return { field: "main", message: REQUIRED };
  }
}

function textProblems(type: TextType, answer: Answer): AnswerProblem[] {
  const text = answer.text?.trim() ?? "";
  const maxLength = maxLengthOf(type);
  if (text.length > maxLength) return [{ field: "main", message: tooLong(maxLength) }];
  if (type.type === "Long_Text") {
    const message = type.format && readList(answer.text ?? "", type.format).problem;
    return message ? [{ field: "main", message }] : [];
  }
  const format = type.format && FORMATS[type.format];
  return format && !format.pattern.test(text) ? [{ field: "main", message: format.message }] : [];
}

function choiceProblems(type: ChoiceType, answer: Answer): AnswerProblem[] {
  const choices = answer.choices ?? [];
  const offered = optionsOf(type).map(({ value }) => value);
  const takesSeveral = type.type === "Multiple_Choice" && type.input === "CHECKBOX";
  if ((choices.length > 1 && !takesSeveral) || choices.some((value) => !offered.includes(value))) {
    return [{ field: "main", message: SELECT_AN_OPTION }];
  }
  const lacksDetails = detailsPrompt(type, answer) && !answer.details?.trim();
  return lacksDetails ? [{ field: "details", message: REQUIRED }] : [];
}

function cellProblem(column: TableColumn, text: string): string | undefined {
  if (column.kind === "choice") {
    return column.options?.some(({ value }) => value === text) ? undefined : SELECT_AN_OPTION;
  }
  if (text === "") return REQUIRED;
  if (text.length > MAX_LINE_LENGTH) return tooLong(MAX_LINE_LENGTH);
  const isQuantity = WHOLE_NUMBER.test(text) && /[1-9]/.test(text);
  return column.kind === "quantity" && !isQuantity ? "Enter a whole number from 1" : undefined;
}

function tableProblems(type: TableType, answer: Answer): AnswerProblem[] {
  if (hasNone(type, answer)) return [];
  return (answer.rows ?? []).flatMap((row, index) => {
    if (isBlankRow(row, type.columns)) return [];
    return type.columns.flatMap((column) => {
      const message = cellProblem(column, row[column.key]?.trim() ?? "");
      return message ? [{ field: `${index}-${column.key}`, message }] : [];
    });
  });
}

function contentProblems(type: AnswerType, answer: Answer): AnswerProblem[] {
  switch (type.type) {
    case "Yes_No":
    case "Multiple_Choice":
      return choiceProblems(type, answer);
    case "Table":
      return tableProblems(type, answer);
    case "Upload":
    case "Credential":
      return [];
    default:
      return textProblems(type, answer);
  }
}

function mainProblems(reply: Reply): AnswerProblem[] {
  const { question, answer, files } = reply;
  // Credentials are often made only days before they are needed.
  if (question.answer_type.type === "Credential") return [];
  if (isBlank(reply)) return question.optional ? [] : [blankProblem(question.answer_type)];
  const problems = contentProblems(question.answer_type, answer);
  const lacksEvidence = question.evidence === "Yes" && files.length === 0;
  return lacksEvidence ? [...problems, blankProblem({ type: "Upload" })] : problems;
}

function noteProblems({ note = "" }: Answer): AnswerProblem[] {
  const { length } = note.trim();
  if (length > NOTE_LENGTH.max) return [{ field: "note", message: tooLong(NOTE_LENGTH.max) }];
  const isTooShort = length > 0 && length < NOTE_LENGTH.min;
  return isTooShort ? [{ field: "note", message: tooShort(NOTE_LENGTH.min) }] : [];
}

/** What stops a reply from being submitted. The page and the server both ask this. */
export function answerProblems(reply: Reply): AnswerProblem[] {
  return [...mainProblems(reply), ...noteProblems(reply.answer)];
}

export function isComplete(reply: Reply): boolean {
  return answerProblems(reply).length === 0;
}

export function isAutomaticFail({ question, answer }: Reply): boolean {
  return answer.choices?.some((value) => question.automatic_fail_on.includes(value)) ?? false;
}

export function takesFiles(question: Reply["question"]): boolean {
  return question.evidence !== "No" || question.answer_type.type === "Upload";
}
