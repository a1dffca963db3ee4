import { object } from "yup";
import { dayField, projectIdField, uuidField } from "#domain/common";
import { fileNameField } from "#domain/files";

export const scanInput = object({ scanId: uuidField() });

export const importReportInput = object({
  projectId: projectIdField(),
  name: fileNameField(),
  /** For a report that has no date of its own. */
  scannedOn: dayField().optional(),
});

export const exploitedListInput = object({ name: fileNameField() });
