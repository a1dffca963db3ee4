import { object } from "yup";
import { dayField, projectIdField, uuidField } from "#domain/common";
import { fileNameField } from "#domain/files";

export const scanInput = object({ scanId: uuidField() });

export const importReportInput = object({
  projectId: projectIdField(),
  name: fileNameField(),
  /** Overrides the report's own dates, and stands in where it has none. */
  scannedOn: dayField().optional(),
});

export const exploitedListInput = object({ name: fileNameField() });
