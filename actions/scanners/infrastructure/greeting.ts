import net from "node:net";
import { Duplex } from "node:stream";
import tls from "node:tls";
import type { Destination } from "../guard/guard.ts";
import { anyTlsWith } from "../guard/request.ts";

const PATIENCE_MS = 3000;
const KEPT_BYTES = 200;

/**
 * The first bytes that a port sends after a TLS hello, as Latin-1, or "" if it sends none.
 * They tell most services apart at once, where nmap's version probes take 20 seconds.
 */
export function greetingOf(
  { host, address }: Destination,
  port: number,
  signal: AbortSignal,
): Promise<string> {
  return new Promise((resolve) => {
    const socket = net.connect({ host: address, port, timeout: PATIENCE_MS, signal });
    const outgoing = new Duplex({
      read: () => undefined,
      write: (hello: Buffer, _encoding, done) => void socket.write(hello, () => done()),
    });
    const greeter = tls.connect({ socket: outgoing, ...anyTlsWith(host) });
    const finish = (greeting = ""): void => {
      resolve(greeting);
      greeter.destroy();
      socket.destroy();
    };
    greeter.on("error", () => finish());
    socket.on("data", (bytes) => finish(bytes.toString("latin1", 0, KEPT_BYTES)));
    for (const event of ["timeout", "error", "close"]) socket.on(event, () => finish());
  });
}
