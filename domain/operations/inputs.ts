import { type StringSchema, boolean, object, string } from "yup";
import { REQUIRED, tooLong, uuidField } from "#domain/common";
import { FAULT_LENGTHS } from "./faults.ts";

/** Twice the stored length, which counts characters where this counts UTF-16 units. */
function reported(part: keyof typeof FAULT_LENGTHS): StringSchema<string> {
  const max = FAULT_LENGTHS[part] * 2;
  return string().defined(REQUIRED).max(max, tooLong(max));
}

export const browserErrorInput = object({
  place: reported("place"),
  message: reported("message").required(REQUIRED),
  stack: reported("stack"),
});

export const failedJobInput = object({ failedJobId: uuidField() });

export const resolveErrorInput = object({
  errorId: uuidField(),
  resolved: boolean().required(REQUIRED),
});
