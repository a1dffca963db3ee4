import { expect, test } from "vitest";
import { drawnLines } from "../../tests/support/pdf-lines.ts";
import {
  type MarkedQuestion,
  type MarkingReport,
  renderMarkingReportPdf,
} from "./marking-report-pdf.ts";

function question(number: string, changes: Partial<MarkedQuestion> = {}): MarkedQuestion {
  return {
    number,
    question: "Is it switched on?",
    answer: "Yes",
    evidence: [],
    markLabel: "Compliant",
    markTone: "good",
    notes: null,
    ...changes,
  };
}

const only = (...questions: MarkedQuestion[]) => ({
  categories: [{ name: "Firewalls", questions }],
});

const REPORT: MarkingReport = {
  firmName: "Northgate Assurance Ltd",
  organisationName: "Łódź Привет Ltd",
  questionSetName: "Cyber Essentials (April 2026)",
  round: 2,
  submittedOn: "1 December 2026",
  markedOn: "3 December 2026",
  assessorName: "Amara Okafor",
  signedBy: "Priya Shah",
  resultLabel: "Not passed",
  resultTone: "bad",
  resultSummary: "One answer fails the assessment.",
  ...only(
    question("A4.1", { answer: "First line\nSecond line", evidence: ["rules.png", "policy.pdf"] }),
    question("A4.2", {
      markLabel: "More information",
      markTone: "attention",
      notes: "Which model?",
    }),
    question("A4.3", { markLabel: "Fail", markTone: "bad" }),
    question("A4.4", { answer: "" }),
  ),
};

function render(changes: Partial<MarkingReport> = {}) {
  return drawnLines(() => renderMarkingReportPdf({ ...REPORT, ...changes }));
}

test("makes a PDF", async () => {
  expect((await renderMarkingReportPdf(REPORT)).toString("latin1")).toMatch(/^%PDF-[^]+%%EOF\n$/);
});

test("opens with the result and who was involved", async () => {
  const { text } = await render();
  const facts = Object.values({
    ...REPORT,
    round: "Marking round 2",
    resultTone: [],
    categories: [],
  }).flat();
  for (const fact of facts) expect(text).toContain(fact);
});

test("counts the marks, worst first", async () => {
  expect((await render()).text).toContain("✕ Fail 1 ▲ More information 1 ✓ Compliant 2");
});

test("lists what needs attention, worst first, before every answer in order", async () => {
  expect((await render()).text.match(/A4\.\d|Questions needing attention|All answers/g)).toEqual([
    "Questions needing attention",
    "A4.3",
    "A4.2",
    "All answers",
    "A4.1",
    "A4.2",
    "A4.3",
    "A4.4",
  ]);
});

test("shows each answer's lines, evidence and note", async () => {
  expect((await render()).lines.map(({ text }) => text)).toEqual(
    expect.arrayContaining([
      "First line",
      "Second line",
      "Evidence: rules.png, policy.pdf",
      "Assessor's note: Which model?",
      "Not provided",
    ]),
  );
});

test("says so when nothing needs attention", async () => {
  const { text } = await render(only(question("A4.1")));
  expect(text).toContain("No questions need attention.");
  expect(text).not.toContain("Questions needing attention");
});

test("numbers the pages of a hundred questions, keeping each with its answer", async () => {
  const questions = Array.from({ length: 100 }, (_, index) =>
    question(`A1.${index}`, { answer: `Answer ${index}` }),
  );
  const { lines, pages, misplaced } = await render(only(...questions));
  const pageOf = (text: string) => lines.find((line) => line.text === text)?.page ?? text;
  for (const { number, answer } of questions) expect(pageOf(answer)).toBe(pageOf(number));
  for (let page = 1; page <= pages; page += 1)
    expect(pageOf(`Page ${page} of ${pages}`)).toBe(page);
  expect(misplaced).toEqual([]);
});

test("carries unbroken answers and notes over pages, losing nothing", async () => {
  const long = question("A4.1", { answer: "Ж".repeat(5000), notes: "Ю".repeat(5000) });
  const { text, misplaced } = await render({ organisationName: "W".repeat(150), ...only(long) });
  expect(text.match(/Ж/g)).toHaveLength(5000);
  expect(text.match(/Ю/g)).toHaveLength(5000);
  expect(misplaced).toEqual([]);
});
