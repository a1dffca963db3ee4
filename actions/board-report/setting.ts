import { defineAction } from "#actions/common";
import { lockOwner } from "#actions/tenancy";
import { monthlyBoardReportInput } from "#domain/board-report";

export const setMonthlyBoardReport = defineAction(
  monthlyBoardReportInput,
  async (context, { organisationId, isMonthly }) => {
    await lockOwner(context, organisationId, "board report");
    await context.tx
      .insertInto("board_report_setting")
      .values({ organisation_id: organisationId, is_monthly: isMonthly })
      .onConflict((conflict) =>
        conflict.column("organisation_id").doUpdateSet({ is_monthly: isMonthly }),
      )
      .execute();
    return { isMonthly };
  },
);
