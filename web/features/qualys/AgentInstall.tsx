import { Text } from "@mantine/core";
import { type ReactNode, useState } from "react";
import { type AgentKey, agentSteps } from "#domain/qualys";
import { useScanningProject } from "#web/features/findings/index.ts";
import {
  InstallSteps,
  SystemPicker,
  useChosenSystem,
} from "#web/features/internal-scanning/index.ts";
import { useSession } from "#web/lib/session.ts";
import { useAction } from "#web/lib/use-action.ts";
import { Notice } from "#web/ui/Notice.tsx";
import { Panel } from "#web/ui/Panel.tsx";
import { TaskButton } from "#web/ui/TaskButton.tsx";
import { RevealQualysAgentKeyDocument } from "./AgentInstall.generated.ts";

function Commands({ hasKey }: { hasKey: boolean }): ReactNode {
  const { project } = useScanningProject();
  const { impersonatorName } = useSession();
  const system = useChosenSystem();
  const reveal = useAction(RevealQualysAgentKeyDocument);
  const [key, setKey] = useState<AgentKey>();
  const show = async (): Promise<void> =>
    setKey((await reveal({ projectId: project.id })).revealQualysAgentKey);

  if (system === "chrome") {
    return (
      <Notice colour="orange" title="There is no command for ChromeOS">
        Ask your account manager whether the Qualys subscription can cover Chromebooks. Otherwise,
        check their versions in the Google Admin console.
      </Notice>
    );
  }
  if (!hasKey) {
    return (
      <Notice colour="blue" title="This project has no activation key yet">
        A platform admin adds it to the project’s link to Qualys. Devices that Qualys already knows
        are synced without it.
      </Notice>
    );
  }
  if (key) return <InstallSteps steps={agentSteps(system, key)} />;
  return (
    <>
      <Text size="sm">
        The commands hold this project’s activation key, so treat them like a password.
        {impersonatorName && " You cannot see them while acting as someone else."}
      </Text>
      {!impersonatorName && (
        <TaskButton w="fit-content" run={show}>
          Show the commands
        </TaskButton>
      )}
    </>
  );
}

export function AgentInstall(props: { hasKey: boolean; switcher: ReactNode }): ReactNode {
  return (
    <Panel
      title="Install the Qualys agent"
      description="The installer comes from Qualys. Ask your account manager for the one that fits the device."
      aside={props.switcher}
    >
      <SystemPicker />
      <Commands hasKey={props.hasKey} />
    </Panel>
  );
}
