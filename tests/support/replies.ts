import fc from "fast-check";
import type { Answer, AnswerType, Question, Reply, SchemeRules } from "#domain/question-sets";

/** A fixed seed, so that a failure in CI can be run again. */
export const SEEDED = { seed: 20260427, numRuns: 200 };

export const YES: Answer = { choices: ["yes"] };
export const NO: Answer = { choices: ["no"] };

/** A reply to a required yes-or-no question, unless `question` says otherwise. */
export function reply(number: string, answer: Answer, question: Partial<Question> = {}): Reply {
  return {
    question: {
      number,
      category_slug: "scope",
      answer_type: { type: "Yes_No" },
      shown_when: null,
      optional: false,
      evidence: "No",
      automatic_fail_on: [],
      ...question,
    },
    answer,
    files: [],
  };
}

export const when = (number: string, ...anyOf: string[]) => ({ shown_when: { number, anyOf } });

export const numbersOf = (replies: Reply[]) => replies.map(({ question }) => question.number);

const options = [
  { value: "a", label: "Apple" },
  { value: "b", label: "Bean" },
];

export const TYPES = {
  yesNo: { type: "Yes_No", details: { label: "Why not?", when: ["no"] } },
  line: { type: "Free_Text" },
  short: { type: "Free_Text", maxLength: 8 },
  number: { type: "Free_Text", format: "number" },
  email: { type: "Free_Text", format: "email" },
  url: { type: "Free_Text", format: "url" },
  long: { type: "Long_Text" },
  radio: { type: "Multiple_Choice", input: "RADIO", options },
  boxes: { type: "Multiple_Choice", input: "CHECKBOX", options },
  table: {
    type: "Table",
    rowName: "server",
    noneLabel: "We have none",
    columns: [
      { key: "quantity", label: "Quantity", kind: "quantity" },
      { key: "make", label: "Make", kind: "text" },
      { key: "os", label: "System", kind: "choice", options },
    ],
  },
  neededTable: {
    type: "Table",
    rowName: "site",
    columns: [{ key: "make", label: "Make", kind: "text" }],
  },
  upload: { type: "Upload" },
} satisfies Record<string, AnswerType>;

const anyText = fc.oneof(
  fc.constantFrom("", " ", "yes", "no", "a", "b", "3", "constructor"),
  fc.string({ unit: "binary" }),
);

/** Any answer that the database would store, whatever the question. */
export const anyAnswer: fc.Arbitrary<Answer> = fc.record(
  {
    text: anyText,
    details: anyText,
    choices: fc.array(anyText, { maxLength: 3 }),
    rows: fc.array(fc.dictionary(fc.constantFrom("quantity", "make", "os", "toString"), anyText)),
    none: fc.boolean(),
  },
  { requiredKeys: [] },
);

export const RULES: SchemeRules = {
  toleratedNonCompliances: 2,
  retriesAfterFailure: 1,
  resubmissionWorkingDays: 2,
  monthsToPass: 6,
  certificateMonths: 12,
};
