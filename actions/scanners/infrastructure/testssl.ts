import { readFile } from "node:fs/promises";
import { isIPv6 } from "node:net";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { Refusal } from "#domain/common";
import { CERTIFICATE_WARNING_DAYS, type TlsResult } from "#domain/scanners";
import type { Destination } from "../guard/guard.ts";
import { findProgram, requireScanner } from "../programs/find-scanner.ts";
import { readOutput } from "../programs/read-output.ts";
import { runProgram } from "../programs/run-program.ts";
import { ScannerTimeout } from "../programs/scanner-fault.ts";
import { inTemporaryFolder } from "../programs/temporary-folder.ts";

const OPENSSL_TO_TARGET = fileURLToPath(new URL("openssl-to-target.sh", import.meta.url));
const PORT_MINUTES = 10;

/** testssl.sh's own failures have exit codes from here up. */
const FIRST_FATAL_CODE = 242;

const OPTIONS = [
  ...["--protocols", "--standard", "--server-defaults"],
  ...["--nodns", "none", "--quiet", "--color", "0", "--warnings", "batch"],
  ...["--connect-timeout", "10", "--openssl", OPENSSL_TO_TARGET],
];

function withPort(host: string, port: number): string {
  return isIPv6(host) ? `[${host}]:${port}` : `${host}:${port}`;
}

function targetOptions({ host, address }: Destination, port: number): string[] {
  // The name is only for the handshake. It reaches a shell script, so it must be plain.
  const isPlainName = host !== address && /^[a-z\d][a-z\d.-]*$/.test(host);
  const pinned = isPlainName || isIPv6(address) ? ["--ip", address] : [];
  const family = isIPv6(address) ? ["-6"] : [];
  return [...family, ...pinned, withPort(isPlainName ? host : address, port)];
}

/** Tests one port's protocols, ciphers and certificate. A `Refusal` means that it could not. */
export function testTls(
  destination: Destination,
  port: number,
  signal: AbortSignal,
): Promise<TlsResult> {
  return inTemporaryFolder(async (folder) => {
    const file = path.join(folder, "testssl.json");
    const args = [...OPTIONS, "--jsonfile", file, ...targetOptions(destination, port)];
    const environment = {
      NXCONNECT: withPort(destination.address, port),
      REAL_OPENSSL: findProgram("openssl") ?? "openssl",
      DAYS2WARN1: String(CERTIFICATE_WARNING_DAYS),
      DAYS2WARN2: String(CERTIFICATE_WARNING_DAYS),
    };
    const run = { folder, environment, signal, limitMinutes: PORT_MINUTES };
    const { code } = await runProgram(requireScanner("testssl"), args, run).catch(
      (error: unknown) => {
        if (!(error instanceof ScannerTimeout)) throw error;
        throw new Refusal(`It took more than ${PORT_MINUTES} minutes.`);
      },
    );
    const written = await readFile(file, "utf8").catch(() => "");
    if (
      code === null ||
      code >= FIRST_FATAL_CODE ||
      !written ||
      written.includes("Scan interrupted")
    ) {
      throw new Refusal("testssl.sh could not finish its handshakes.");
    }
    const { records, coverage } = await readOutput(file);
    return {
      checked: coverage.flatMap(({ checks = [] }) => checks),
      problems: records.map(({ checkId, evidence = "" }) => ({ test: checkId, words: evidence })),
    };
  });
}
