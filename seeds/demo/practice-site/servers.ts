import { once } from "node:events";
import http from "node:http";
import https from "node:https";
import net from "node:net";
import { selfSigned } from "#actions/scanners";
import { servePage } from "./pages.ts";

const CERTIFICATE_DAYS_LEFT = 12;

/** Says what a real service would say first, and hangs up. */
function greeting(words: string): () => net.Server {
  return () => net.createServer((socket) => socket.resume().end(words, "latin1"));
}

/** Its certificate is made for the first visitor, so that the demo starts no later. */
function outdatedTls(): net.Server {
  const outdated = { minVersion: "TLSv1", ciphers: "ECDHE+AES:@SECLEVEL=0" } as const;
  let server: Promise<https.Server> | undefined;
  return net.createServer({ pauseOnConnect: true }, (socket) => {
    server ??= selfSigned(CERTIFICATE_DAYS_LEFT).then((certificate) =>
      https.createServer({ ...certificate, ...outdated }, servePage),
    );
    server.then((secure) => secure.emit("connection", socket)).catch(() => socket.destroy());
  });
}

export const PRACTICE_SERVERS = {
  web: () => http.createServer(servePage),
  tls: outdatedTls,
  ssh: greeting("SSH-2.0-PracticeSite\r\n"),
  database: greeting("\x15\0\0\0\n8.0.0-PracticeSite\0"),
} satisfies Record<string, () => net.Server>;

export interface LoopbackServer {
  port: number;
  close(): Promise<void>;
}

/** Listens on the port that is wanted if that is free, and otherwise on any. */
export async function onLoopback(
  server: net.Server,
  address: string,
  wanted = 0,
): Promise<LoopbackServer> {
  const sockets = new Set<net.Socket>();
  server.on("connection", (socket: net.Socket) => {
    sockets.add(socket);
    socket.on("error", () => socket.destroy()).on("close", () => sockets.delete(socket));
  });
  const listen = (port: number): Promise<unknown> =>
    once(server.listen(port, address), "listening");
  await listen(wanted).catch(() => listen(0));
  return {
    port: (server.address() as net.AddressInfo).port,
    close() {
      for (const socket of sockets) socket.destroy();
      return new Promise((resolve) => server.close(() => resolve()));
    },
  };
}
