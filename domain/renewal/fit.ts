import {
  type Answer,
  type AnswerType,
  type ChoiceType,
  type Option,
  type Question,
  type Reply,
  type TableColumn,
  type TableType,
  type TextType,
  answerProblems,
  detailsPrompt,
  hasNone,
  isBlankRow,
  optionsOf,
} from "#domain/question-sets";

export interface Fit {
  answer: Answer;
  /** Nothing that was said had to be left out. */
  isWhole: boolean;
}

type Row = Record<string, string>;

function isChoice(type: AnswerType): type is ChoiceType {
  return type.type === "Yes_No" || type.type === "Multiple_Choice";
}

function isText(type: AnswerType): type is TextType {
  return type.type === "Free_Text" || type.type === "Long_Text";
}

/** Asks the rules that a submission is held to, leaving files aside. */
function accepts(question: Question, type: AnswerType, answer: Answer): boolean {
  const asked: Question = { ...question, answer_type: type, optional: false, evidence: "No" };
  return answerProblems({ question: asked, answer, files: [] }).length === 0;
}

/**
 * This year's value for an option. The words that were chosen come first. A value counts only if
 * its words were edited, and not if it now stands for another of last year's options.
 */
function sameOption(value: string, before: Option[], after: Option[]): string | undefined {
  const label = before.find((option) => option.value === value)?.label;
  const byLabel = after.find((option) => option.label === label);
  if (byLabel) return byLabel.value;
  const byValue = after.find((option) => option.value === value);
  return before.some((option) => option.label === byValue?.label) ? undefined : byValue?.value;
}

function fitChoices(answer: Answer, before: ChoiceType, after: ChoiceType): Fit | undefined {
  const chosen = [...new Set(answer.choices)];
  const matches = chosen.flatMap(
    (value) => sameOption(value, optionsOf(before), optionsOf(after)) ?? [],
  );
  const choices = [...new Set(matches)];
  const takesSeveral = after.type === "Multiple_Choice" && after.input === "CHECKBOX";
  // Only the customer can say which one of several is meant.
  if (choices.length === 0 || (chosen.length > 1 && !takesSeveral)) return undefined;

  const details = detailsPrompt(before, answer) && answer.details?.trim();
  const keepsDetails = Boolean(details && detailsPrompt(after, { choices }));
  return {
    answer: keepsDetails ? { choices, details } : { choices },
    isWhole: choices.length === chosen.length && (keepsDetails || !details),
  };
}

function fitText({ text = "" }: Answer, question: Question, after: TextType): Fit | undefined {
  const answer = { text: text.trim() };
  const needsLines = after.type === "Free_Text" && answer.text.includes("\n");
  return !needsLines && accepts(question, after, answer) ? { answer, isWhole: true } : undefined;
}

function fitCell(
  text: string,
  question: Question,
  before: TableColumn,
  after: TableColumn,
): string | undefined {
  const options = before.options ?? [];
  if (after.kind === "choice") return sameOption(text, options, after.options ?? []);
  const words = options.find(({ value }) => value === text)?.label ?? text;
  const alone: TableType = { type: "Table", rowName: "row", columns: [after] };
  return accepts(question, alone, { rows: [{ [after.key]: words }] }) ? words : undefined;
}

function fitTable(
  answer: Answer,
  question: Question,
  before: TableType,
  after: TableType,
): Fit | undefined {
  if (hasNone(before, answer)) {
    return after.noneLabel === undefined ? undefined : { answer: { none: true }, isWhole: true };
  }
  const fitRow = (row: Row): Row => {
    const cells = before.columns.flatMap((column): [string, string][] => {
      const target = after.columns.find(({ key }) => key === column.key);
      const cell = target && fitCell(row[column.key]?.trim() ?? "", question, column, target);
      return cell ? [[column.key, cell]] : [];
    });
    return Object.fromEntries(cells);
  };
  const filled = (answer.rows ?? []).filter((row) => !isBlankRow(row, before.columns));
  const fitted = filled.map(fitRow);
  const rows = fitted.filter((row) => !isBlankRow(row, after.columns));
  const isWhole = fitted.every((row) => Object.keys(row).length === before.columns.length);
  return rows.length > 0 ? { answer: { rows }, isWhole } : undefined;
}

/** As much of an answer as a question can take, if any. It never invents or cuts short a value. */
export function fitAnswer(last: Reply, question: Question): Fit | undefined {
  const before = last.question.answer_type;
  const after = question.answer_type;
  if (isChoice(before) && isChoice(after)) return fitChoices(last.answer, before, after);
  if (isText(before) && isText(after)) return fitText(last.answer, question, after);
  if (before.type === "Table" && after.type === "Table") {
    return fitTable(last.answer, question, before, after);
  }
  return undefined;
}
