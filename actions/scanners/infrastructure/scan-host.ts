import { Refusal, countOf } from "#domain/common";
import {
  type OpenPort,
  type PortRange,
  exposureOf,
  missingScanner,
  speaksTls,
  weakTlsOf,
} from "#domain/scanners";
import type { Examination } from "../examination.ts";
import type { Destination } from "../guard/guard.ts";
import { findScanner } from "../programs/find-scanner.ts";
import { greetingOf } from "./greeting.ts";
import { openPortsOf } from "./nmap.ts";
import { testTls } from "./testssl.ts";

/** More than this is a firewall that accepts every connection, and nothing can be learnt. */
const MOST_OPEN_PORTS = 500;
const MOST_TLS_PORTS = 20;
const GREETINGS_AT_ONCE = 10;
const NMAP_SHARE = 0.5;

async function greet(
  destination: Destination,
  ports: number[],
  signal: AbortSignal,
): Promise<OpenPort[]> {
  const open: OpenPort[] = [];
  while (open.length < ports.length) {
    const greetings = ports
      .slice(open.length, open.length + GREETINGS_AT_ONCE)
      .map(async (port) => ({ port, greeting: await greetingOf(destination, port, signal) }));
    open.push(...(await Promise.all(greetings)));
    signal.throwIfAborted();
  }
  return open;
}

async function examineTls(
  destination: Destination,
  ports: number[],
  { signal, progress, note, record }: Examination,
): Promise<void> {
  const { host, address } = destination;
  if (ports.length > 0 && !findScanner("testssl")) return note(missingScanner("testssl"));
  const tested = ports.slice(0, MOST_TLS_PORTS);
  if (tested.length < ports.length) {
    note(`TLS on ${host} was checked on its first ${MOST_TLS_PORTS} TLS ports only.`);
  }
  for (const [index, port] of tested.entries()) {
    const share = NMAP_SHARE + ((1 - NMAP_SHARE) * index) / tested.length;
    progress(share, `Checking TLS on ${host}, port ${port}`);
    const result = await testTls(destination, port, signal).catch((error: unknown) => {
      if (signal.aborted || !(error instanceof Refusal)) throw error;
      note(`TLS on ${host}, port ${port}, was not checked. ${error.message}`);
    });
    if (result) await record(weakTlsOf({ host, port }, host !== address, result));
  }
}

/** Scans one address, on only its allowed ports if it has any. Says whether it answered. */
export async function scanHost(
  destination: Destination,
  usualPorts: PortRange[],
  examination: Examination,
): Promise<boolean> {
  const { host, address, onlyPorts: ports = usualPorts } = destination;
  const { signal, progress, record } = examination;
  const onProgress = (share: number): void =>
    progress(share * NMAP_SHARE, `Trying the ports of ${host}`);
  onProgress(0);
  const found = await openPortsOf(address, ports, signal, onProgress);
  if (!found) return false;
  if (found.length > MOST_OPEN_PORTS) {
    throw new Refusal(
      `${countOf(found.length, "port")} seem open, so a firewall is probably answering for it.`,
    );
  }
  const open = await greet(destination, found, signal);
  await record(exposureOf(host, ports, open));
  const secured = open.filter(({ port, greeting }) => speaksTls(port, greeting));
  await examineTls(
    destination,
    secured.map(({ port }) => port),
    examination,
  );
  return true;
}
