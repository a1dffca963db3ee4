import { once } from "node:events";
import { createServer, type Server } from "node:http";
import { type AddressInfo, isIPv6 } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import type { FastifyInstance } from "fastify";
import type { Part } from "./lifetime.ts";

const TIMEOUTS = {
  // Longer than the usual proxies keep an idle connection, so that they close it first.
  keepAliveTimeout: 72_000,
  // Long enough to upload the largest scan report.
  requestTimeout: 3_600_000,
  headersTimeout: 60_000,
};
const DRAIN_MS = 3000;

export interface Listener extends Part {
  port: number;
  /** Where this machine reaches the port. */
  url: string;
  openSockets(): number;
  /** Passes requests to an app until the result is closed. */
  serve(app: FastifyInstance, options?: { hotReloadSockets?: Server }): Promise<Part>;
}

function explain(error: NodeJS.ErrnoException, host: string, port: number, setting: string): Error {
  const hostSetting = setting === "METRICS_PORT" ? "METRICS_HOST" : "HOST";
  const message =
    error.code === "EADDRINUSE"
      ? `Port ${port} is already in use. Stop what is using it, or set ${setting} to another.`
      : `Cannot listen on ${host} port ${port} (${error.code}). Check ${hostSetting} and ${setting}.`;
  return new Error(message, { cause: error });
}

function urlOf({ address, port }: AddressInfo): string {
  if (address === "0.0.0.0" || address === "::") return `http://127.0.0.1:${port}`;
  return `http://${isIPv6(address) ? `[${address}]` : address}:${port}`;
}

/** Takes a port before there is anything to serve on it, and answers 503 in the meantime. */
export async function listen(host: string, port: number, setting: string): Promise<Listener> {
  let target: { app: Server; hotReloadSockets?: Server } | undefined;
  let requestsInFlight = 0;
  let openSockets = 0;
  let excuse = "Gatehouse is not ready yet.\n";

  const server = createServer(TIMEOUTS, (request, response) => {
    if (!target) {
      response.writeHead(503, { "content-type": "text/plain", "retry-after": "2", refresh: "2" });
      response.end(excuse);
      return;
    }
    requestsInFlight += 1;
    response.once("close", () => (requestsInFlight -= 1));
    target.app.emit("request", request, response);
  });

  server.on("upgrade", (request, socket, head) => {
    const isHotReload = request.headers["sec-websocket-protocol"]?.startsWith("vite-");
    const receiver = isHotReload ? target?.hotReloadSockets : target?.app;
    // Node leaves an upgraded socket with no listener, so a reset would end the process.
    socket.on("error", () => socket.destroy());
    openSockets += 1;
    socket.once("close", () => (openSockets -= 1));
    if (!receiver?.emit("upgrade", request, socket, head)) socket.destroy();
  });

  async function drain(patienceMs = DRAIN_MS): Promise<void> {
    target = undefined;
    excuse = "Gatehouse is stopping.\n";
    const deadline = Date.now() + patienceMs;
    while (requestsInFlight > 0 && Date.now() < deadline) await sleep(20);
  }

  await once(server.listen(port, host), "listening").catch((error: NodeJS.ErrnoException) => {
    throw explain(error, host, port, setting);
  });
  const address = server.address() as AddressInfo;

  return {
    port: address.port,
    url: urlOf(address),
    openSockets: () => openSockets,
    async serve(app, options) {
      await app.ready();
      target = { app: app.server, ...options };
      return { close: (patienceMs) => drain(patienceMs).then(() => app.close()) };
    },
    close() {
      server.close().closeAllConnections();
      return Promise.resolve();
    },
  };
}
