export const SHEET_FORMATS = ["xlsx", "csv"] as const;

export type SheetFormat = (typeof SHEET_FORMATS)[number];

interface SheetColumn {
  heading: string;
  /** In characters. */
  width: number;
  /** What other people's sheets call it, best first. */
  aliases: string[];
}

function column(heading: string, width: number, ...aliases: string[]): SheetColumn {
  return { heading, width, aliases };
}

export const QUESTION_COLUMNS = {
  number: column(
    "Number",
    10,
    ...["Question number", "Question no", "Q no", "Q number", "Q num", "Question ref"],
    ...["Question ID", "No", "Ref", "Reference", "Q", "ID"],
  ),
  question: column("Question", 60, "Question text", "Question wording", "Questions", "Wording"),
  guidance: column("Guidance", 70, "Question guidance", "Applicant guidance", "Guidance notes"),
  answerType: column("Answer type", 16, "Response type", "Question type", "Answer format", "Type"),
  options: column("Choices", 50, "Options", "Answer options"),
  points: column("Points", 22),
  shownWhen: column("Shown when", 22, "Depends on", "Condition"),
  optional: column("Optional", 10),
  evidence: column("Evidence", 10),
  automaticFailOn: column("Automatic fail on", 18),
  detailsLabel: column("Details prompt", 30),
  detailsWhen: column("Details asked on", 18),
  maxLength: column("Longest answer", 10),
  tableColumns: column("Table columns", 50),
  rowName: column("Table row name", 18),
  noneLabel: column("Empty table label", 30),
  exampleAnswer: column("Example answer", 40, "Example"),
  markingGuidance: column("Marking guidance", 60, "Assessor guidance", "Auditor guidance"),
  topicKey: column("Topic key", 28),
};

const CATEGORY_COLUMNS = {
  category: column("Category", 26, "Category name"),
  categorySlug: column("Category slug", 26),
  categoryDescription: column("Category description", 50),
};

export const SUBCATEGORY_COLUMNS = {
  subcategory: column("Sub-category", 26, "Sub-category name"),
  subcategorySlug: column("Sub-category slug", 26),
  bestPractice: column("Best practice", 60),
  scoreCriteria: column("Score criteria", 60),
  action: column("Recommended action", 40),
  recommendation: column("Recommendation", 60),
  effort: column("Effort", 10),
  control: column("Control that helps", 26),
  service: column("Service that helps", 26),
};

export const SHEET_COLUMNS = { ...QUESTION_COLUMNS, ...CATEGORY_COLUMNS, ...SUBCATEGORY_COLUMNS };

export type SheetField = keyof typeof SHEET_COLUMNS;

export function fieldsOf<Field extends SheetField>(columns: Record<Field, SheetColumn>): Field[] {
  return Object.keys(columns) as Field[];
}
