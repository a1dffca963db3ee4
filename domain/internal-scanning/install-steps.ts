import type { Family } from "./systems.ts";

export const COLLECTOR_REPORT_PATH = "/api/collector/reports";

export const COLLECTOR_SCRIPTS = {
  shell: "gatehouse-collector.sh",
  powershell: "gatehouse-collector.ps1",
} as const;

export function collectorScriptPath(name: string): string {
  return `/api/collector/${name}`;
}

export interface InstallStep {
  title: string;
  text: string;
  command: string;
}

const DOWNLOAD = "Download the collector";
const PREVIEW = "See what it would send";
const SEND = "Send the first report";
const DAILY = "Report every day";
const ASKS_FOR_CODE = "Paste the activation code when it asks.";
const PRINTS_ONLY = "This prints the report and sends nothing.";

function shellSteps(portal: string): InstallStep[] {
  const script = COLLECTOR_SCRIPTS.shell;
  const installed = `/etc/gatehouse/${script}`;
  // The shell's process id picks the minute, so that devices do not all report at once.
  const entry = `$(($$ % 60)) 11 * * * sh ${installed} ${portal} < /etc/gatehouse/code > /dev/null`;
  return [
    {
      title: DOWNLOAD,
      text: "Open a terminal. The script is short, so read it before you run it.",
      command: `curl -fsSO ${portal}${collectorScriptPath(script)}`,
    },
    { title: PREVIEW, text: PRINTS_ONLY, command: `sudo sh ${script} --print` },
    { title: SEND, text: ASKS_FOR_CODE, command: `sudo sh ${script} ${portal}` },
    {
      title: DAILY,
      text:
        "This keeps the script and the code where only root can read them, and has cron run it " +
        "each morning. Paste the code when it asks.",
      command: [
        `sudo install -d -m 700 /etc/gatehouse &&`,
        `sudo install -m 600 ${script} ${installed} &&`,
        `sudo sh -c 'printf "Code: "; head -n 1 > /etc/gatehouse/code' &&`,
        `{ sudo crontab -l | grep -v ${script}`,
        `  echo "${entry}"`,
        `} | sudo crontab -`,
      ].join("\n"),
    },
  ];
}

function powershellSteps(portal: string): InstallStep[] {
  const script = COLLECTOR_SCRIPTS.powershell;
  const run = `powershell -ExecutionPolicy Bypass -File ${script}`;
  const daily = `-ExecutionPolicy Bypass -File ${script} -Portal ${portal} -CodeFile code.txt`;
  return [
    {
      title: DOWNLOAD,
      text: "Open PowerShell as an administrator. The script is short, so read it before you run it.",
      command: `Invoke-WebRequest -UseBasicParsing ${portal}${collectorScriptPath(script)} -OutFile ${script}`,
    },
    { title: PREVIEW, text: PRINTS_ONLY, command: `${run} -Print` },
    { title: SEND, text: ASKS_FOR_CODE, command: `${run} -Portal ${portal}` },
    {
      title: DAILY,
      text:
        "This keeps the script and the code where only administrators can read them, and adds a " +
        "scheduled task. Paste the code when it asks.",
      command: [
        `& {`,
        `  $folder = (New-Item -Force -ItemType Directory "$env:ProgramFiles\\Gatehouse").FullName`,
        `  icacls $folder /inheritance:r /grant:r '*S-1-5-18:(OI)(CI)F' '*S-1-5-32-544:(OI)(CI)F'`,
        `  Copy-Item ${script} $folder`,
        `  Read-Host 'Code' | Set-Content "$folder\\code.txt"`,
        `  $action = New-ScheduledTaskAction powershell -WorkingDirectory $folder \``,
        `    -Argument '${daily}'`,
        `  Register-ScheduledTask 'Gatehouse collector' -Force -User SYSTEM -Action $action \``,
        `    -Trigger (New-ScheduledTaskTrigger -Daily -At 11:00 -RandomDelay 01:00:00) \``,
        `    -Settings (New-ScheduledTaskSettingsSet -StartWhenAvailable -AllowStartIfOnBatteries)`,
        `}`,
      ].join("\n"),
    },
  ];
}

function chromeSteps(portal: string): InstallStep[] {
  return [
    {
      title: "Report a Chromebook's version",
      text:
        "Replace the words in capitals with the details from the Google Admin console, and run " +
        "this from any Mac or Linux machine. It lists the device, and gives no findings.",
      command: [
        `curl -sS -H 'content-type: text/plain' --data-binary @- ${portal}${COLLECTOR_REPORT_PATH} <<'END'`,
        "collector=1",
        "code=ACTIVATION_CODE",
        "family=chrome",
        "machine_id=SERIAL_NUMBER",
        "hostname=DEVICE_NAME",
        "os=ChromeOS",
        "version=VERSION",
        "end=1",
        "END",
      ].join("\n"),
    },
  ];
}

/** No command holds the activation code, so it stays out of process lists. */
export function collectorSteps(family: Family, portal: string): InstallStep[] {
  if (family === "chrome") return chromeSteps(portal);
  return family === "windows" ? powershellSteps(portal) : shellSteps(portal);
}
