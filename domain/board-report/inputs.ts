import { boolean, object, string } from "yup";
import { SELECT_AN_OPTION, uuidField } from "#domain/common";
import { MONTH_PATTERN } from "./months.ts";

export const boardReportMonth = object({
  month: string()
    .required(SELECT_AN_OPTION)
    .matches(MONTH_PATTERN, { message: "Give the month as YYYY-MM.", excludeEmptyString: true }),
});

export const boardReportInput = boardReportMonth.shape({ organisationId: uuidField() });

export const monthlyBoardReportInput = object({
  organisationId: uuidField(),
  isMonthly: boolean().required(),
});
