import { object, string } from "yup";
import { SELECT_AN_OPTION, lineField, noteField, uuidField } from "#domain/common";
import { ASKABLE_KINDS } from "./request.ts";

export const askInput = object({
  kind: string().required(SELECT_AN_OPTION).oneOf(ASKABLE_KINDS, SELECT_AN_OPTION),
  subject: lineField(),
  body: noteField(),
});

export const requestInput = object({ requestId: uuidField() });

export const requestReplyInput = requestInput.shape({ body: noteField() });

export const assignRequestInput = requestInput.shape({ ownerId: uuidField() });
