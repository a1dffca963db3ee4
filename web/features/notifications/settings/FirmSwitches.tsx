import type { ReactNode } from "react";
import { type Choices, SETTING_GROUPS } from "#domain/notifications";
import { useAction } from "#web/lib/use-action.ts";
import { SetDefaultNotificationDocument } from "./FirmSwitches.generated.ts";
import { SwitchPanels } from "./SwitchPanels.tsx";

export function FirmSwitches(props: { stored: Choices; reload: () => void }): ReactNode {
  return (
    <SwitchPanels
      title="Defaults for everyone"
      description="Each applies to every user, in any organisation, who has not set it themselves."
      groups={SETTING_GROUPS}
      beneath={[]}
      layer={{ ...props, save: useAction(SetDefaultNotificationDocument) }}
    />
  );
}
