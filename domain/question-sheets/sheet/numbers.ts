import { cleanCell } from "#domain/files";
import { type QuestionContent, compareNumbers } from "#domain/question-sets";
import { quoted } from "../problems/problem.ts";
import { QUESTION_NUMBER, numberKey } from "../problems/text.ts";
import { type Remarks, type SheetRow, keyIn } from "./cells.ts";

const MONTH = "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}";

const DATE = new RegExp(
  `^(?:\\d{4}-\\d\\d-\\d\\d|\\d{1,2}[/-]\\d{1,2}[/-]\\d|\\d{1,2}\\.\\d{1,2}\\.\\d{4}|0\\d\\.\\d\\d\\.\\d\\d|\\d{1,2}[-. ]+${MONTH}\\b|${MONTH}[- ]\\d)`,
  "i",
);

const KEEP_AS_TEXT = "Format the column as Text, and type the number again.";

/** "A2.4.1.", "A 2.4.1" and "Question A2.4.1" are A2.4.1. In much of Europe, 1.2 is saved as 1,2. */
export function plainNumber(cell: string): string {
  const text = cleanCell(cell);
  const number = text
    .normalize("NFKC")
    .replace(/^question /i, "")
    .replace(/ ?[.):]$/, "")
    .replace(/(?<=^[a-z]{1,4}) (?=\d)/i, "")
    .replace(/^(\d+),(?=\d+$)/, "$1.");
  return QUESTION_NUMBER.test(number) ? number : text;
}

/** Whether a cell was probably meant as a question's number, even if it is not one now. */
export function looksLikeNumber(text: string): boolean {
  return QUESTION_NUMBER.test(text) || /\d[.,]\d|^\d+$/.test(text) || DATE.test(text);
}

function isAscending(numbers: string[]): boolean {
  return numbers
    .slice(1)
    .every((number, index) => compareNumbers(numbers[index] ?? "", number) < 0);
}

/** The base's question whose number a spreadsheet would shorten to this one: 1.10 for 1.1. */
function longerTwin(number: string, base: QuestionContent[]): QuestionContent | undefined {
  if (!/^\d+(?:\.\d*[1-9])?$/.test(number)) return undefined;
  const longer = number.includes(".") ? `${number}0` : `${number}.0`;
  return base.find((question) => question.number === longer);
}

/** Settles between 1.1 and 1.10 by the row's topic key or wording, or else by its neighbours. */
function settle(
  sheetRow: SheetRow,
  candidates: string[],
  base: QuestionContent[],
  certain: SheetRow[],
): string | undefined {
  const { row, cells } = sheetRow;
  const known =
    base.find(({ topicKey }) => topicKey === keyIn(cells.topicKey)) ??
    base.find(({ number, question }) => candidates.includes(number) && question === cells.question);
  if (known) return candidates.includes(known.number) ? known.number : candidates[0];
  if (keyIn(cells.topicKey)) return candidates[0];

  const numbers = (rows: SheetRow[]): string[] => rows.map((each) => each.cells.number ?? "");
  const above = numbers(certain.filter((each) => each.row < row));
  const below = numbers(certain.filter((each) => each.row > row));
  const free = candidates.filter((number) => ![...above, ...below].includes(number));
  const fitting = free.filter((number) => isAscending([...above, number, ...below]));
  if (free.length === 1) return free[0];
  return fitting.length === 1 ? fitting[0] : undefined;
}

/** The number of the row's topic, if its parts are the date's day, month and year in any order. */
function numberBehindDate({ cells }: SheetRow, base: QuestionContent[]): string | undefined {
  const partsOf = (text = ""): string =>
    String((text.match(/\d+/g) ?? []).map((part) => Number(part) % 100).toSorted());
  const number = base.find(({ topicKey }) => topicKey === keyIn(cells.topicKey))?.number;
  return /^\d/.test(number ?? "") && partsOf(number) === partsOf(cells.number) ? number : undefined;
}

/** Undoes what a spreadsheet did to the numbers where that is certain, and reports it otherwise. */
export function recoverNumbers(
  rows: SheetRow[],
  base: QuestionContent[],
  remarks: Remarks,
): SheetRow[] {
  const spellings = new Map(base.map(({ number }) => [numberKey(number), number]));
  const certain = rows.filter(
    ({ cells: { number = "" } }) => QUESTION_NUMBER.test(number) && !longerTwin(number, base),
  );
  const recover = (row: SheetRow, typed: string): { number?: string; doubt?: string } => {
    if (DATE.test(typed)) {
      const doubt = `A spreadsheet has turned the number into a date, ${quoted(typed)}.`;
      return { number: numberBehindDate(row, base), doubt };
    }
    const twin = longerTwin(typed, base)?.number;
    if (!twin) return { number: typed };
    const doubt = `This could be ${typed} or ${twin}, as a spreadsheet drops a last zero.`;
    return { number: settle(row, [typed, twin], base, certain), doubt };
  };
  return rows.map(({ row, cells }) => {
    const typed = cells.number ?? "";
    const { number, doubt } = recover({ row, cells }, typed);
    if (number === undefined) {
      remarks.problems.push({ row, field: "number", message: `${doubt} ${KEEP_AS_TEXT}` });
    } else if (number !== typed) {
      remarks.notes.push(
        `Row ${row}: ${typed} was read as ${number}, which a spreadsheet changed.`,
      );
    }
    const kept = number ?? typed;
    return { row, cells: { ...cells, number: spellings.get(numberKey(kept)) ?? kept } };
  });
}
