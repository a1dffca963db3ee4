import fc from "fast-check";
import writeExcelFile from "write-excel-file/node";
import { describe, expect, test } from "vitest";
import { Refusal } from "#domain/common";
import type { QuestionContent } from "#domain/question-sets";
import { MAX_SHEET_BYTES, type SheetBase, type SheetReading } from "#domain/question-sheets";
import { readQuestionSheet } from "./read.ts";

function question(number: string, rest: Partial<QuestionContent> = {}): QuestionContent {
  return {
    number,
    topicKey: `t-${number.toLowerCase().replaceAll(".", "-")}`,
    question: `Old ${number}?`,
    guidance: "Old guidance",
    exampleAnswer: "",
    markingGuidance: "",
    answerType: { type: "Yes_No" },
    ...rest,
  };
}

function baseOf(...chapters: QuestionContent[][]): SheetBase {
  const categories = chapters.map((questions, index) => ({
    slug: `part-${index + 1}`,
    name: `Part ${index + 1}`,
    description: "",
    questions,
  }));
  const content = { version: "1", name: "Set", effectiveFrom: "2026-01-01", categories };
  return { projectTypeId: "any", content };
}

const BASE = baseOf(
  [question("A1.1"), question("A1.2", { shownWhen: { number: "A1.1", anyOf: ["yes"] } })],
  [question("A2.1")],
);

function read(lines: string[], base = BASE): Promise<SheetReading> {
  return readQuestionSheet(Buffer.from(lines.join("\r\n")), base);
}

function questionsOf({ content, problems }: SheetReading): QuestionContent[] {
  expect(problems).toEqual([]);
  return content?.categories.flatMap(({ questions }) => questions) ?? [];
}

test("every problem comes back at once, by row and column", async () => {
  const { content, problems } = await read([
    "Title",
    "Question,Number,Shown when,Answer type,Choices,Optional",
    "One?,A1.1,A1.2 = yes,Yes/No,,",
    "Two?,A1.2,A1.1 = Yes,Yes/No,,perhaps",
    "",
    "Three?,A1.3,A9 = yes,Yes/No,,",
    "Four?,a1.3.,,Essay,,",
    "#NAME?,A1.5,,Long text,Red,",
    "Six?,,,Yes/No,,",
    "Seven?,A1.7,,Yes/No,,,spilt",
  ]);
  expect(content).toBeNull();
  expect(problems.map(({ row, column, message }) => `${row} ${column} ${message}`)).toEqual(
    [
      "3 Shown when (column C) Question A1.1: Circular dependency: A1.1 → A1.2 → A1.1",
      "4 Shown when (column C) Question A1.2: Circular dependency",
      '4 Optional (column F) "perhaps" is not Yes or No',
      "6 Number (column B) Question A1.3: Duplicate number: it is shared with 1 other question. See row 7.",
      '6 Shown when (column C) Question A1.3: Missing parent: there is no question "A9"',
      "7 Number (column B) Question a1.3: Duplicate number",
      '7 Answer type (column D) "Essay" is not one of',
      "8 Question (column A) The cell holds the spreadsheet error #NAME?",
      '8 Choices (column E) The answer type "Long text" has no use for "Choices"',
      "9 Number (column B) A new question: The number is missing",
      '10 null "spilt" is beyond the last heading',
    ].map((start) => expect.stringContaining(start)),
  );
});

test("problems are capped, and counted", async () => {
  const { problems, problemCount } = await read([
    "Number,Question",
    ...Array(250).fill("A1.1,Why?"),
  ]);
  expect([problems.length, problems.at(-1)?.row, problemCount]).toEqual([200, 201, 250]);
});

test("says what was changed, added, removed and ignored", async () => {
  const reading = await read([
    "Question Number;Question;Owner",
    "A1;Your firm",
    "A1.1;Old A1.1?;Priya",
    "Question Number;Question;Owner",
    "A2.0;Brand new?",
    "Question Ａ２.1;New, and better?",
  ]);
  expect(reading.content?.categories[1]?.questions).toMatchObject([
    { number: "A2.0", topicKey: "question-a2-0", answerType: { type: "Long_Text" } },
    { number: "A2.1", question: "New, and better?", guidance: "Old guidance" },
  ]);
  expect(reading.changes).toMatchObject({
    changed: [{ subject: "Question A2.1", row: 6, fields: [{ before: "Old A2.1?" }] }],
    added: [{ subject: "Question A2.0", row: 5 }],
    removed: [{ subject: "Question A1.2", text: "Old A1.2?" }],
    unchangedCount: 1,
    ignored: [
      'Column C, headed "Owner", with 1 filled cell',
      'Row 2, not a question: "A1 Your firm"',
      expect.stringContaining("Row 4"),
    ],
  });
});

test("a topic key outranks a number, and a follow-up follows its parent", async () => {
  const reading = await read(["Number,Topic key", "A1.2,t-a1-1", "A1.3,t-a1-2", "A2.1,"]);
  expect(questionsOf(reading)).toMatchObject([
    { number: "A1.2", question: "Old A1.1?" },
    { number: "A1.3", shownWhen: { number: "A1.2", anyOf: ["yes"] } },
    { topicKey: "t-a2-1" },
  ]);
});

test("a parent that the sheet drops is missed, though the sheet has no conditions", async () => {
  const { problems } = await read(["Number,Question", "A1.2,Two?"]);
  expect(problems).toMatchObject([{ row: 2, column: "Shown when (not in the file)" }]);
});

test("a sheet of some other questionnaire is told that nothing matches", async () => {
  const { problems } = await read(["Number,Question", "B1,One?", "B2,Two?"]);
  expect(problems).toMatchObject([
    { row: null, message: expect.stringContaining("No row matches") },
  ]);
});

test("categories and choices can be typed as plain words", async () => {
  const { content } = await read([
    "Number,Question,Answer type,Choices,Category",
    'B1,Which?,choose ONE,"• Café staff\n• Nobody",Your people',
    "A2.1,Two?,,,part 1",
  ]);
  const options = [
    { value: "cafe-staff", label: "Café staff" },
    { value: "nobody", label: "Nobody" },
  ];
  expect(content?.categories).toMatchObject([
    { slug: "your-people", name: "Your people", questions: [{ answerType: { options } }] },
    { slug: "part-1", questions: [{ number: "A2.1" }] },
  ]);
});

test.each([
  ["UTF-16", Buffer.from("\uFEFFNo.\tQuestion\nA1.1\tCafé £5?", "utf16le")],
  ["Windows-1252", Buffer.from("Q No.;Question\rA1.1;Café £5?", "latin1")],
])("reads %s", async (_name, bytes) => {
  expect(questionsOf(await readQuestionSheet(bytes, BASE))[0]?.question).toBe("Café £5?");
});

describe("numbers that a spreadsheet has changed", () => {
  const base = baseOf(["1.1", "1.2", "1.2.1", "1.9", "1.10", "2.1"].map((each) => question(each)));
  const numbersIn = async (...lines: string[]) =>
    questionsOf(await read(lines, base)).map(({ number }) => number);

  test("1.10 is known by its place, its topic key or its wording", async () => {
    expect(await numbersIn("No;Question", "1,1;A?", "1,9;B?", "1,1;C?")).toEqual([
      "1.1",
      "1.9",
      "1.10",
    ]);
    expect(await numbersIn("No,Topic key", "1.1,t-1-10", "1.1,t-1-1")).toEqual(["1.10", "1.1"]);
    expect(await numbersIn("No,Question", "1.1,Old 1.10?")).toEqual(["1.10"]);
  });

  test("a date is put back only where the topic key bears it out", async () => {
    expect(await numbersIn("No,Topic key", "01/02/2001,t-1-2-1")).toEqual(["1.2.1"]);
    expect((await read(["No,Topic key", "01/03/2001,t-1-2-1"], base)).content).toBeNull();
  });

  test.each([
    ["1.1", "could be 1.1 or 1.10"],
    ["01/02/2001", "into a date"],
    ["01.02.2001", "into a date"],
    ["01-Feb", "into a date"],
    ["36923", "is not a question number"],
  ])("%s is reported", async (number, message) => {
    const { problems } = await read(["No,Question", `${number},Which one`, "2.1,Last?"], base);
    expect(problems).toMatchObject([{ row: 2, message: expect.stringContaining(message) }]);
  });

  test("in a workbook, behind a cover sheet", async () => {
    const date = { value: new Date("2001-02-01"), format: "dd/mm/yyyy" };
    const data = [["Q No.", "Question"], [1.1, "A?"], [date, "B?"], [], [1.9, "C?"], [1.1, "D?"]];
    const sheets = [
      { sheet: "Cover", data: [["Read me"]] },
      { sheet: "Questions", data },
    ];
    const file = await writeExcelFile(sheets).toBuffer();
    const { problems, changes } = await readQuestionSheet(file, base);
    expect(problems).toMatchObject([{ row: 3, column: "Q No. (column A)" }]);
    expect(changes.ignored).toEqual(['The sheet "Cover"']);
    expect(changes.notes).toContain("Row 6: 1.1 was read as 1.10, which a spreadsheet changed.");
  });
});

test.each([
  ["at most 5 MB", "x".repeat(MAX_SHEET_BYTES + 1)],
  ["at most 1,000 rows", `Number,Question\n${"A1,Why?\n".repeat(100_000)}`],
  ["501 questions", `Number,Question\n${"A1,Why?\n".repeat(501)}`],
  ['must be headed "Number"', "Name,Email\nPriya,p@example.test"],
  ["needs a second heading", "Number\nA1.1"],
  ["no questions below them", "Number,Question\nYour firm"],
])("refuses, and says: %s", async (message, text) => {
  await expect(read([text])).rejects.toThrow(message);
});

test("any cells give a reading or a refusal", async () => {
  const headings = "Number,Question,Answer type,Choices,Points,Shown when,Table columns,Category";
  const cell = fc.oneof(
    fc.constantFrom("", "A1.1", "1.1", "Table", "Choose one", "A1.1 = yes", "__proto__: 1"),
    fc.string(),
  );
  await fc.assert(
    fc.asyncProperty(fc.array(fc.array(cell, { maxLength: 9 })), async (rows) => {
      const result = await read([headings, ...rows.map(String)]).catch((error: unknown) => {
        expect(error).toBeInstanceOf(Refusal);
      });
      if (result) expect(result.content === null).toBe(result.problemCount > 0);
    }),
    { seed: 1, numRuns: 60 },
  );
});

test("a number of 300,000 digits is a problem, and not a hang", async () => {
  const { problems } = await read(["Number,Question", `A1.${"1".repeat(300_000)},Any?`]);
  expect(problems).not.toEqual([]);
});
