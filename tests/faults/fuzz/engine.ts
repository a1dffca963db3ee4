// A child process that serves the engine's own fixture on loopback, and sends it each input.
import { once } from "node:events";
import { WebSocket } from "ws";
import { isTooDeep } from "../../../actions/tenancy/query-depth.ts";
import { NORTH, member } from "../../../embedded/engine/testing/fixture.ts";
import { ADMIN, startServer } from "../../../embedded/engine/testing/server.ts";
import { Refusal } from "#domain/common";
import { type Reader, serve } from "./serve.ts";

interface Reply {
  errors?: { message: string; extensions: { code: string } }[];
}

const SESSION = { ...ADMIN, ...member(NORTH) };
const READ = JSON.stringify({ query: "{ card { id points } }" });

const server = await startServer(process.argv[2] ?? "");

function judge({ errors: [error] = [] }: Reply): void {
  if (error?.extensions.code === "unexpected") throw new Error(error.message.slice(0, 200));
  // Like Hasura, the engine may quote all that it was sent.
  if (error) throw new Refusal(error.message.slice(0, 500));
}

async function post(body: string, headers: Record<string, string> = SESSION): Promise<void> {
  const response = await server.post(body, headers);
  if (response.status >= 500) throw new Error(`The status was ${response.status}.`);
  if (response.status === 431) throw new Refusal("The headers are too large.");
  judge((await response.json()) as Reply);
}

function query(input: Buffer): Promise<void> {
  // The product's auth webhook parses each query too.
  isTooDeep(input.toString());
  return post(JSON.stringify({ query: input.toString() }));
}

/** Lines of name=value, less the characters that no HTTP client would send. */
function headers(input: Buffer): Promise<void> {
  const given = input
    .toString("latin1")
    .split("\n")
    .map((line) => /^(x-[\w-]+)=(.*)/s.exec(line) ?? [])
    .flatMap(([, name, value = ""]) =>
      name ? [[name, value.replace(/[^ -~\x80-\xFF]/g, "")]] : [],
    );
  const fitting = given
    .slice(0, 20)
    .map(([name = "", value = ""]) => [name.slice(0, 100), value.slice(0, 700)]);
  return post(READ, { ...ADMIN, ...(Object.fromEntries(fitting) as Record<string, string>) });
}

/** Sends the first line, waits for its answer, and then sends the rest and a query of its own. */
async function conversation(input: Buffer): Promise<void> {
  const [opening = "", ...messages] = input.toString().split("\n").slice(0, 50);
  const socket = new WebSocket(server.url.replace("http", "ws"), "graphql-transport-ws");
  await once(socket, "open");
  const ended = new Promise<void>((resolve, reject) => {
    socket.on("error", () => reject(new Refusal("The socket was cut.")));
    socket.on("close", (code, reason) => {
      const isFault = [1006, 1011, 4500].includes(code);
      reject(isFault ? new Error(`Closed with ${code}.`) : new Refusal(String(reason)));
    });
    socket.on("message", (data: Buffer) => {
      const { type, id } = JSON.parse(data.toString()) as { type: string; id?: string };
      if (id === "last") resolve();
      if (type !== "connection_ack") return;
      for (const message of messages) socket.send(message);
      socket.send(`{"type":"subscribe","id":"last","payload":${READ}}`);
    });
  });
  socket.send(opening);
  await ended.finally(() => socket.terminate());
}

/** The engine hides a fault from its client, and reports it. */
function watched(read: Reader): Reader {
  return async (input) => {
    const [outcome] = await Promise.allSettled([read(input)]);
    const [fault] = server.faults.splice(0);
    if (fault) throw new Error("The engine reported a fault.", { cause: (fault as Error).cause });
    if (outcome.status === "rejected") throw outcome.reason;
  };
}

serve({
  query: watched(query),
  "request with variables": watched((input) => post(input.toString())),
  "set of headers": watched(headers),
  "socket conversation": watched(conversation),
});
