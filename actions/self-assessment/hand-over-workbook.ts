import { renderSpreadsheet } from "#actions/common";

export interface HandOverRow {
  number: string;
  category: string;
  question: string;
  answer: string;
  evidence: string;
  mark: string;
  notes: string;
}

export interface HandOverWorkbook {
  summary: [label: string, value: string][];
  rows: HandOverRow[];
}

const ANSWER_COLUMNS: { key: keyof HandOverRow; heading: string; width: number }[] = [
  { key: "number", heading: "Number", width: 12 },
  { key: "category", heading: "Category", width: 22 },
  { key: "question", heading: "Question", width: 48 },
  { key: "answer", heading: "Answer", width: 64 },
  { key: "evidence", heading: "Evidence", width: 28 },
  { key: "mark", heading: "Mark", width: 20 },
  { key: "notes", heading: "Assessor's notes", width: 44 },
];

/** The marked answers, laid out for entering into the scheme's own platform. */
export function renderHandOverWorkbook({ summary, rows }: HandOverWorkbook): Promise<Buffer> {
  return renderSpreadsheet([
    {
      name: "Summary",
      columns: [
        { heading: "Item", width: 30 },
        { heading: "Detail", width: 90 },
      ],
      rows: summary,
    },
    {
      name: "Answers",
      columns: ANSWER_COLUMNS,
      rows: rows.map((row) => ANSWER_COLUMNS.map(({ key }) => row[key])),
    },
  ]);
}
