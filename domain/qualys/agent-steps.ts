import type { InstallStep, System } from "#domain/internal-scanning";

export interface AgentKey {
  activationId: string;
  customerId: string;
  serverUrl: string;
}

const LINUX_AGENT = "/usr/local/qualys/cloud-agent/bin/qualys-cloud-agent.sh";
const MAC_AGENT = "/Applications/QualysCloudAgent.app/Contents/MacOS/qualys-cloud-agent.sh";
const MAC = { install: "installer -pkg QualysCloudAgent.pkg -target /", agent: MAC_AGENT };

const PACKAGES = {
  linux: { install: "dpkg --install QualysCloudAgent.deb", agent: LINUX_AGENT },
  "linux-rpm": { install: "rpm -ivh QualysCloudAgent.rpm", agent: LINUX_AGENT },
  mac: MAC,
  "mac-intel": MAC,
};

export function agentSteps(system: Exclude<System, "chrome">, key: AgentKey): InstallStep[] {
  const { activationId, customerId, serverUrl } = key;
  if (system === "windows") {
    const ids = `CustomerId={${customerId}} ActivationId={${activationId}}`;
    return [
      {
        title: "Install and activate the agent",
        text: "Open Command Prompt as an administrator, in the folder that holds the installer.",
        command: `QualysCloudAgent.exe ${ids} WebServiceUri=${serverUrl}`,
      },
    ];
  }
  const { install, agent } = PACKAGES[system];
  const ids = `ActivationId=${activationId} CustomerId=${customerId}`;
  return [
    {
      title: "Install the agent",
      text: "Open a terminal in the folder that holds the installer.",
      command: `sudo ${install}`,
    },
    {
      title: "Activate it",
      text: "The device appears here with the first sync after Qualys has assessed it.",
      command: `sudo ${agent} ${ids} ServerUri=${serverUrl}`,
    },
  ];
}
