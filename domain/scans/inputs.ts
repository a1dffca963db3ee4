import { number, object } from "yup";
import { projectIdField } from "#domain/common";

const NOT_A_WEEKDAY = "Choose a day from 0, for Sunday, to 6";

export const scannedProjectInput = object({ projectId: projectIdField() });

export const weeklyScanInput = scannedProjectInput.shape({
  weekday: number().integer(NOT_A_WEEKDAY).min(0, NOT_A_WEEKDAY).max(6, NOT_A_WEEKDAY).nullable(),
});
