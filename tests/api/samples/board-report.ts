import { BOARD_REPORT_MANAGERS, BOARD_REPORT_READERS, monthOf } from "#domain/board-report";
import { dayOf } from "#domain/common";
import { sql } from "../../support/database.ts";
import type { AreaSamples } from "./area.ts";

export default {
  reads: [[BOARD_REPORT_READERS, "board_report board_report_setting"]],
  writes: [
    [BOARD_REPORT_READERS, "requestBoardReport"],
    [BOARD_REPORT_MANAGERS, "setMonthlyBoardReport"],
  ],
  rows: ({ client }) =>
    sql(
      `with report as (insert into board_report (organisation_id, month) values ($1, '2024-01-01'))
       insert into board_report_setting (organisation_id, is_monthly) values ($1, true)
       on conflict do nothing`,
      [client.id],
    ),
  actions: {
    requestBoardReport: ({ client }) => ({
      organisationId: client.id,
      month: monthOf(dayOf(new Date())),
    }),
    setMonthlyBoardReport: ({ client }) => ({ organisationId: client.id, isMonthly: false }),
  },
} satisfies AreaSamples;
