import readExcelFile from "read-excel-file/node";
import { expect, test } from "vitest";
import { renderHandOverWorkbook } from "./hand-over-workbook.ts";

test("has a summary sheet, then a row for each answer", async () => {
  const file = await renderHandOverWorkbook({
    summary: [["Organisation", "Łódź Привет Ltd"]],
    rows: [
      {
        number: "A1.4",
        category: "Your organisation",
        question: "What is your number?",
        answer: "=01234567\nEngland",
        evidence: "register.png",
        mark: "Compliant",
        notes: "Checked.",
      },
    ],
  });

  expect(await readExcelFile(file)).toEqual([
    {
      sheet: "Summary",
      data: [
        ["Item", "Detail"],
        ["Organisation", "Łódź Привет Ltd"],
      ],
    },
    {
      sheet: "Answers",
      data: [
        ["Number", "Category", "Question", "Answer", "Evidence", "Mark", "Assessor's notes"],
        [
          "A1.4",
          "Your organisation",
          "What is your number?",
          "=01234567\nEngland",
          "register.png",
          "Compliant",
          "Checked.",
        ],
      ],
    },
  ]);
});
