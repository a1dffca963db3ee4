import type { ReactNode } from "react";
import {
  MOST_REQUESTS_A_DAY,
  type Month,
  boardReportMonth,
  monthName,
  reportableMonths,
} from "#domain/board-report";
import { dayOf } from "#domain/common";
import { useAction } from "#web/lib/use-action.ts";
import { FormDialog } from "#web/ui/form/FormDialog.tsx";
import { SelectField } from "#web/ui/form/fields.tsx";
import { RequestBoardReportDocument } from "./BoardReportPanel.generated.ts";

interface Props {
  organisationId: string;
  onAsked: (month: Month) => void;
  onClose: () => void;
}

export function RequestDialog({ organisationId, onAsked, onClose }: Props): ReactNode {
  const request = useAction(RequestBoardReportDocument);
  const options = reportableMonths(dayOf(new Date())).map((month, index) => ({
    value: month,
    label: index === 0 ? `${monthName(month)}, so far` : monthName(month),
  }));
  return (
    <FormDialog
      title="Make the report"
      description={`It replaces any earlier report for that month. An organisation can ask for ${MOST_REQUESTS_A_DAY} a day.`}
      done="Board report requested"
      schema={boardReportMonth}
      initialValues={{ month: options[1]?.value ?? "" }}
      onSubmit={({ month }) => request({ organisationId, month }).then(() => onAsked(month))}
      onClose={onClose}
    >
      <SelectField name="month" label="Month" options={options} />
    </FormDialog>
  );
}
