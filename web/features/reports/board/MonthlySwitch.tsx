import { Switch, Text } from "@mantine/core";
import { type ReactNode, useState } from "react";
import { BOARD_REPORT_MANAGERS } from "#domain/board-report";
import { useSession } from "#web/lib/session.ts";
import { toastError } from "#web/lib/toast.ts";
import { useAction } from "#web/lib/use-action.ts";
import { SetMonthlyBoardReportDocument } from "./MonthlySwitch.generated.ts";

export function MonthlySwitch(props: { organisationId: string; isMonthly: boolean }): ReactNode {
  const { organisationId, isMonthly } = props;
  const { role } = useSession();
  const save = useAction(SetMonthlyBoardReportDocument);
  // The choice shows at once, and stands until the stored value has caught up with it.
  const [chosen, setChosen] = useState<boolean>();
  if (chosen === isMonthly) setChosen(undefined);

  if (!BOARD_REPORT_MANAGERS.includes(role)) {
    return (
      <Text size="sm" c="dimmed">
        {isMonthly
          ? "One is made on the first of each month."
          : "The monthly report has been turned off."}
      </Text>
    );
  }
  const choose = (next: boolean): void => {
    setChosen(next);
    save({ organisationId, isMonthly: next }).catch((error: unknown) => {
      setChosen(undefined);
      toastError(error);
    });
  };
  return (
    <Switch
      label="Make one on the first of each month"
      description="The organisation's team and board members are sent a link to it."
      checked={chosen ?? isMonthly}
      onChange={({ target }) => choose(target.checked)}
    />
  );
}
