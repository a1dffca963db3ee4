import { Anchor } from "@mantine/core";
import type { ReactNode } from "react";
import {
  COLLECTOR_SCRIPTS,
  SYSTEMS,
  collectorScriptPath,
  collectorSteps,
} from "#domain/internal-scanning";
import { useFlag } from "#web/lib/session.ts";
import { Columns } from "#web/ui/Columns.tsx";
import { Notice } from "#web/ui/Notice.tsx";
import { Panel } from "#web/ui/Panel.tsx";
import { ActivationCodePanel } from "./ActivationCodePanel.tsx";
import { InstallSteps } from "./InstallSteps.tsx";
import { SystemPicker, useChosenSystem } from "./SystemPicker.tsx";

/** `switcher` leads to another way of scanning, where the project has one. */
export function CollectorInstall({ switcher }: { switcher?: ReactNode }): ReactNode {
  const system = useChosenSystem();
  const { family } = SYSTEMS[system];
  const script = COLLECTOR_SCRIPTS[family === "windows" ? "powershell" : "shell"];
  const mustBeListed = !useFlag("new-internal-scan-flow");
  const description = (
    <>
      It is{" "}
      <Anchor href={collectorScriptPath(script)} target="_blank" inherit underline="always">
        a short script
      </Anchor>{" "}
      that reports a device’s version, pending security updates, firewall, disk encryption and
      malware protection. It changes nothing, and contacts only this portal.
    </>
  );
  return (
    <Columns aside={<ActivationCodePanel key={system} system={system} />}>
      <Panel title="Install the collector" description={description} aside={switcher}>
        <SystemPicker />
        {mustBeListed && (
          <Notice colour="blue" title="List the device first">
            A report is refused unless a listed device has its system name.
          </Notice>
        )}
        {family === "chrome" && (
          <Notice colour="orange" title="The collector cannot run on ChromeOS">
            Its Linux environment would describe only itself. Check a Chromebook’s version and its
            auto-update expiry in the Google Admin console, or under Settings, About ChromeOS.
          </Notice>
        )}
        <InstallSteps steps={collectorSteps(family, location.origin)} />
      </Panel>
    </Columns>
  );
}
