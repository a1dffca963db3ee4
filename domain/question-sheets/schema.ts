import {
  type ISchema,
  type ObjectShape,
  type Schema,
  ValidationError,
  array,
  boolean,
  lazy,
  mixed,
  number,
  object,
  string,
} from "yup";
import { Refusal } from "#domain/common";
import { CONTROLS, EFFORTS, SERVICES } from "#domain/question-sets";
import type {
  QuestionContent,
  QuestionSetContent,
  SchemeContent,
  SubcategoryContent,
} from "#domain/question-sets";
import { MAX_QUESTIONS, TEXT_LIMITS } from "./limits.ts";
import { excerpt } from "./problems/problem.ts";

// Looser than the limits for publishing, so that a draft can be kept while it is being mended.
const LONGEST_TEXT = 2 * TEXT_LIMITS.guidance;
const LONGEST_LIST = 200;
const MOST_QUESTIONS = 2 * MAX_QUESTIONS;

/** Postgres refuses a null character, and half of a surrogate pair. */
const UNSTORABLE = /[\0\p{Cs}]/u;

const optionalText = string()
  .typeError("${path} must be text")
  .max(LONGEST_TEXT)
  .test("storable", "${path} has a character that cannot be stored", (value) => {
    return !UNSTORABLE.test(value ?? "");
  });
const text = optionalText.defined();

const optionalFigure = number().typeError("${path} must be a number").min(-1e9).max(1e9);
const figure = optionalFigure.defined();

function oneOf(...values: string[]): Schema {
  return string().oneOf(values);
}

function list(item: ISchema<unknown>, most = LONGEST_LIST): Schema {
  return array(item).typeError("${path} must be a list").max(most).defined();
}

/** Strict, so that what passes is the value itself and not a cast of it. */
function record<Value>(shape: ObjectShape): Schema<Value> {
  const schema: Schema = object(shape).typeError("${path} must be an object").noUnknown().strict();
  return schema.defined() as Schema<Value>;
}

function optional(schema: Schema): ISchema<unknown> {
  return schema.optional() as ISchema<unknown>;
}

const options = list(record({ value: text, label: text }));
const details = optional(record({ label: text, when: list(text) }));
const column = record({
  key: text,
  label: text,
  kind: string().oneOf(["text", "quantity", "choice"]).defined(),
  example: optionalText,
  options: optional(options),
});

const ANSWER_TYPES = new Map<unknown, Schema>(
  Object.entries<ObjectShape>({
    Yes_No: { details },
    Free_Text: { format: oneOf("number", "email", "url"), maxLength: optionalFigure },
    Long_Text: { format: oneOf("hosts", "urls") },
    Multiple_Choice: {
      input: string().oneOf(["RADIO", "DROPDOWN", "CHECKBOX"]).defined(),
      options,
      details,
    },
    Table: { columns: list(column), rowName: text, noneLabel: optionalText },
    Upload: {},
    Credential: {},
  }).map(([type, shape]) => [type, record({ type: text, ...shape })]),
);

const unknownType = mixed().test("type", "${path} is not a known type of answer", () => false);

const answerType = lazy(
  (value?: { type?: unknown } | null) => ANSWER_TYPES.get(value?.type) ?? unknownType,
);

function isPoints(value: unknown): boolean {
  if (typeof value !== "object" || value === null || Array.isArray(value)) return false;
  const entries = Object.entries(value);
  return (
    entries.length <= LONGEST_LIST &&
    entries.every(([key, earned]) => text.isValidSync(key) && Number.isFinite(earned))
  );
}

const questionSchema = record<QuestionContent>({
  number: text,
  topicKey: text,
  question: text,
  guidance: text,
  exampleAnswer: text,
  markingGuidance: text,
  answerType,
  shownWhen: optional(record({ number: text, anyOf: list(text) })),
  optional: boolean(),
  evidence: oneOf("Yes", "No", "Optional"),
  automaticFailOn: optional(list(text)),
  subcategory: optionalText,
  points: mixed().test("points", "${path} must give a number for each choice", (value) => {
    return value === undefined || isPoints(value);
  }),
});

const subcategorySchema = record<SubcategoryContent>({
  slug: text,
  name: text,
  bestPractice: text,
  scoreCriteria: text,
  action: text,
  recommendation: text,
  effort: string().oneOf(Object.keys(EFFORTS)).defined(),
  control: oneOf(...Object.keys(CONTROLS)),
  service: oneOf(...Object.keys(SERVICES)),
});

const schemeSchema = record<SchemeContent>({
  requirementsVersion: text,
  rules: record({
    toleratedNonCompliances: figure,
    retriesAfterFailure: figure,
    resubmissionWorkingDays: figure,
    monthsToPass: figure,
    certificateMonths: figure,
    plus: record({
      sampleSizes: list(record({ from: figure, tested: figure })),
      drawWorkingDays: figure,
      hasSecondSample: boolean().defined(),
      exceptionPercent: figure,
      monthsAfterCertificate: figure,
    }),
  }),
  declaration: list(text),
});

const category = record({
  slug: text,
  name: text,
  description: text,
  subcategories: optional(list(subcategorySchema)),
  questions: list(questionSchema, MOST_QUESTIONS),
});

/** The shape alone. `questionSetProblems` says whether a set of this shape can be used. */
const questionSetSchema = record<QuestionSetContent>({
  version: text,
  name: text,
  effectiveFrom: text,
  scheme: optional(schemeSchema),
  categories: list(category),
}).label("it");

/** Proves that JSON from outside is a question set, or refuses and names the part at fault. */
export function parseQuestionSet(value: unknown): QuestionSetContent {
  try {
    return questionSetSchema.validateSync(value);
  } catch (error) {
    if (!(error instanceof ValidationError)) throw error;
    const reason = excerpt(error.message, 200);
    throw new Refusal(`This is not a question set: ${reason}`, "invalid-input");
  }
}
