import { readFile } from "node:fs/promises";
import { isIPv6 } from "node:net";
import path from "node:path";
import { Refusal } from "#domain/common";
import { type PortRange, formatPorts } from "#domain/scanners";
import { requireScanner } from "../programs/find-scanner.ts";
import { readOutput } from "../programs/read-output.ts";
import { runProgram } from "../programs/run-program.ts";
import { ScannerFault } from "../programs/scanner-fault.ts";
import { inTemporaryFolder } from "../programs/temporary-folder.ts";

const HOST_MINUTES = 30;
const HUNG_AFTER_MINUTES = HOST_MINUTES + 5;

/** Ordinary connections only: no lookups, no pings and no scripts. */
const OPTIONS = ["-n", "-Pn", "-sT", "--unprivileged", "--no-stylesheet"];

/** Without a least rate, a firewall that drops packets would make a host take hours. */
const PACE = [
  "-T4",
  "--min-rate",
  "300",
  "--max-retries",
  "2",
  "--host-timeout",
  `${HOST_MINUTES}m`,
];

/** The open ports of an address. Undefined if no port answered at all, even to refuse. */
export function openPortsOf(
  address: string,
  ports: PortRange[],
  signal: AbortSignal,
  onProgress: (share: number) => void,
): Promise<number[] | undefined> {
  return inTemporaryFolder(async (folder) => {
    const file = path.join(folder, "nmap.xml");
    const output = ["-oX", file, "--stats-every", "2s"];
    const target = ["-p", formatPorts(ports), ...(isIPv6(address) ? ["-6"] : []), address];
    const onLine = (line: string): void => {
      const percent = /About ([\d.]+)% done/.exec(line)?.[1];
      if (percent) onProgress(Number(percent) / 100);
    };
    const args = [...OPTIONS, ...PACE, ...output, ...target];
    const { code, errors } = await runProgram(requireScanner("nmap"), args, {
      folder,
      signal,
      limitMinutes: HUNG_AFTER_MINUTES,
      onLine,
    });
    if (code !== 0) throw new ScannerFault(`nmap ended with ${code}: ${errors}`);

    const { records, coverage } = await readOutput(file);
    if (!coverage.some((each) => each.ports)) {
      throw new Refusal(`Its ports could not all be tried within ${HOST_MINUTES} minutes.`);
    }
    const open = records.flatMap(({ port }) => port ?? []);
    // With -Pn every host is reported as up, so a refusal is the only other sign of life.
    const hasRefused = (await readFile(file, "utf8")).includes('state="closed"');
    return open.length > 0 || hasRefused ? open : undefined;
  });
}
