import type { Context, Row } from "#actions/common";
import { type Audience, notify } from "#actions/notifications";
import { type BoardFacts, boardReportsPath, monthName } from "#domain/board-report";
import { BOARD_REPORT_EVENT } from "#domain/notifications";
import { type Role, groupOf } from "#domain/tenancy";

/** A partner's admins hear only of the partner's own report, and not of each client's. */
const TOLD: Role[] = ["board-member", "customer", "partner-admin"];

/** Mail is not private, so it carries a link and none of the figures. */
export function announceReport(
  context: Context,
  { id, organisation_id: organisationId }: Row<"board_report">,
  { organisationName, period }: BoardFacts,
): Promise<void> {
  const month = monthName(period.month);
  return notify(context, {
    id,
    event: BOARD_REPORT_EVENT,
    organisationId,
    to: TOLD.map((role): Audience => ({
      role,
      organisationId,
      path: boardReportsPath(groupOf(role), organisationId),
    })),
    subject: `The board report for ${month} is ready`,
    body: `It says where ${organisationName} stood at the end of ${month}, what changed, and what the board should ask for.`,
    linkLabel: "Open the board reports",
  });
}
