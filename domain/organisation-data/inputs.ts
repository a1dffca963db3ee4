import { object } from "yup";
import { REQUIRED, noteField, textField, uuidField } from "#domain/common";

export const organisationDataInput = object({ organisationId: uuidField() });

export const erasureInput = organisationDataInput.shape({
  name: textField().trim().required(REQUIRED),
  reason: noteField(),
});
