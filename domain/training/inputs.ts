import { type InferType, array, boolean, number, object, string } from "yup";
import { dayField, textField, tooLong, uuidField } from "#domain/common";
import type { ExportFormat } from "./paths.ts";
import { readPastedPeople } from "./pasted-people.ts";
import { STATUS_NAMES } from "./record.ts";

const MOST_MEMBERS = 1000;
const MOST_COURSES = 50;
const LONGEST_PASTE = 50_000;

export const ownerInput = object({ organisationId: uuidField() });
export const enrolmentInput = object({ enrolmentId: uuidField() });

const schedule = { dueOn: dayField(), repeatsYearly: boolean().required() };

const newLearners = textField()
  .nullable()
  .max(LONGEST_PASTE, tooLong(LONGEST_PASTE))
  .test("people", (text, { createError }) => {
    if (!text || text.length > LONGEST_PASTE) return true;
    const { problem } = readPastedPeople(text);
    // A function, or yup would read a "${…}" in what was pasted as a placeholder.
    return !problem || createError({ message: (): string => problem });
  });

export const enrolInput = ownerInput.shape({
  courseIds: array(uuidField())
    .required()
    .min(1, "Choose at least one course")
    .max(MOST_COURSES, `Choose up to ${MOST_COURSES} courses at once`),
  userIds: array(uuidField())
    .required()
    .max(MOST_MEMBERS, `Choose up to ${MOST_MEMBERS} people at once`)
    .test("someone", "Choose someone to enrol", (ids, { parent }) => {
      const { newLearners: pasted } = parent as { newLearners?: string | null };
      return ids?.length > 0 || Boolean(pasted?.trim());
    }),
  newLearners,
  ...schedule,
});

export const changeEnrolmentInput = enrolmentInput.shape(schedule);

export const placeInput = enrolmentInput.shape({ position: number().integer().required().min(0) });

const answer = object({
  questionId: uuidField(),
  chosen: array(number().integer().required()).required(),
});

export const quizInput = enrolmentInput.shape({ answers: array(answer.required()).required() });

const recordFilter = ownerInput.shape({
  course: uuidField().optional(),
  person: uuidField().optional(),
  status: string().oneOf(STATUS_NAMES),
  /** Without it, only current enrolments are listed, unless the status is "removed". */
  rounds: string().oneOf(["all"]),
  search: textField()
    .trim()
    .max(200, tooLong(200))
    .matches(/^[^\0]*$/, "Remove the null character"),
});

export type RecordFilter = InferType<typeof recordFilter>;

export const trainingExportInput = recordFilter.shape({
  format: string().required().oneOf<ExportFormat>(["csv", "xlsx"]),
});

export function listsOnlyCurrent({ rounds, status }: RecordFilter): boolean {
  return rounds !== "all" && status !== "removed";
}
