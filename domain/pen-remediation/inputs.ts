import { array, number, object, string } from "yup";
import {
  NOTE_LENGTH,
  REQUIRED,
  noteField,
  projectIdField,
  textField,
  tooLong,
  uuidField,
} from "#domain/common";
import { fileNameField } from "#domain/files";
import { VERDICTS, type Verdict } from "./rules.ts";

const MOST_VERDICT_FILES = 10;
const TOO_MANY_VERDICT_FILES = `A verdict can have at most ${MOST_VERDICT_FILES} files.`;

const MOST_IN_VERDICT = 10_000;
const MOST_IN_RETEST = 1000;
const WITHOUT_NULLS = /^[^\0]*$/;

export const findingInput = object({ projectId: projectIdField(), findingId: uuidField() });

export const commentInput = findingInput.shape({ body: noteField() });

export const verdictUploadInput = findingInput.shape({ name: fileNameField() });

export const verdictInput = findingInput.shape({
  status: string<Verdict>()
    .required("Choose what you found")
    .oneOf(VERDICTS, "Choose Fixed or Still open"),
  note: noteField().max(MOST_IN_VERDICT, tooLong(MOST_IN_VERDICT)),
  fileIds: array(uuidField()).required(REQUIRED).max(MOST_VERDICT_FILES, TOO_MANY_VERDICT_FILES),
  verdictsSeen: number().integer().required(REQUIRED).min(0),
});

export const retestInput = object({
  projectId: projectIdField(),
  findingIds: array(uuidField())
    .required(REQUIRED)
    .min(1, "Choose at least one finding")
    .max(MOST_IN_RETEST, `A retest can cover at most ${MOST_IN_RETEST} findings`),
  note: textField()
    .trim()
    .nullable()
    .max(NOTE_LENGTH.max, tooLong(NOTE_LENGTH.max))
    .matches(WITHOUT_NULLS, "Remove the null character"),
});
