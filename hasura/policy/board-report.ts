import { BOARD_REPORT_MANAGERS, BOARD_REPORT_READERS } from "#domain/board-report";
import { type AreaPolicy, maybeOne, withinTenant } from "./kit/index.ts";

const readers = withinTenant(BOARD_REPORT_READERS).columns("id organisation_id");

export const boardReport: AreaPolicy = {
  tables: [
    {
      name: "board_report",
      relationships: { file: maybeOne("file", { file_id: "id" }) },
      select: [readers.columns("month state file_id as_at")],
    },
    { name: "board_report_setting", select: [readers.columns("is_monthly")] },
  ],
  types: [
    { name: "BoardReportRequest", fields: ["reportId: uuid!"] },
    { name: "BoardReportChoice", fields: ["isMonthly: Boolean!"] },
  ],
  actions: [
    {
      name: "requestBoardReport",
      description:
        "Queues the board report for a month, given as YYYY-MM. It replaces any earlier drawing.",
      arguments: ["organisationId: uuid!", "month: String!"],
      returns: "BoardReportRequest!",
      roles: BOARD_REPORT_READERS,
    },
    {
      name: "setMonthlyBoardReport",
      description: "Turns an organisation's monthly board report on or off.",
      arguments: ["organisationId: uuid!", "isMonthly: Boolean!"],
      returns: "BoardReportChoice!",
      roles: BOARD_REPORT_MANAGERS,
    },
  ],
};
