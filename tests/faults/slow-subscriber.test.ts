import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { createClient } from "graphql-ws";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { WebSocket } from "ws";
import { assessmentAt } from "../support/assessments.ts";
import { product } from "../support/product.ts";
import type { TestUser } from "../support/tenants.ts";
import { eventually, until } from "./support/patience.ts";
import { Server } from "./support/server.ts";

const SLOW_SOCKETS = 20;
const CHANGES = 80;
/** Each result holds this many copies of the newest message, and so is about 400 kB. */
const COPIES = 200;
const RESULT_MB = (COPIES * 2000) / 1e6;
const COLUMNS = Array.from({ length: COPIES }, (_, index) => `copy${index}: body`).join(" ");
const QUERY = `subscription { project_message(order_by: { created_at: desc }, limit: 1) { ${COLUMNS} } }`;

const server = new Server();
beforeAll(() => server.start());
afterAll(() => server.remove());

const socketUrl = () => `${product().url.replace("http", "ws")}/v1/graphql`;

function residentMegabytes(): number {
  const args = ["-o", "rss=", "-p", String(server.pid)];
  return Number(execFileSync("ps", args, { encoding: "utf8" })) / 1024;
}

/** Subscribes, and then stops reading. */
async function slowSocket({ api }: TestUser): Promise<WebSocket> {
  const socket = new WebSocket(socketUrl(), "graphql-transport-ws");
  onTestFinished(() => socket.terminate());
  await once(socket, "open");
  socket.send(JSON.stringify({ type: "connection_init", payload: { headers: api.headers } }));
  await once(socket, "message");
  socket.send(JSON.stringify({ type: "subscribe", id: "1", payload: { query: QUERY } }));
  await once(socket, "message");
  socket.on("error", () => undefined).pause();
  return socket;
}

/** Subscribes as a page does, and gives the latest result as text. */
function follow({ api }: TestUser): () => string {
  const connectionParams = { headers: api.headers };
  const client = createClient({ url: socketUrl(), webSocketImpl: WebSocket, connectionParams });
  onTestFinished(() => client.dispose());
  let latest = "";
  const keep = (result: unknown) => (latest = JSON.stringify(result));
  client.subscribe({ query: QUERY }, { next: keep, error: keep, complete: () => undefined });
  return () => latest;
}

test("sockets that never read cost little and are dropped, while others stay live", async () => {
  const assessment = await assessmentAt("started");
  const { customer, board } = assessment.tenant;
  const latest = follow(board);
  async function change(label: string) {
    await assessment.say(customer, label.padEnd(2000, "."));
    await until(`a reader to see ${label}`, () => latest().includes(`${label}.`));
  }
  for (let count = 0; count < 10; count += 1) await change(`Warming up ${count}`);
  const slow: WebSocket[] = [];
  while (slow.length < SLOW_SOCKETS) slow.push(await slowSocket(customer));
  const waking = await slowSocket(customer);

  const before = residentMegabytes();
  for (let count = 1; count <= CHANGES; count += 1) await change(`Change ${count}`);
  const growth = residentMegabytes() - before;
  const unread = SLOW_SOCKETS * CHANGES * RESULT_MB;
  console.log(`Memory grew by ${Math.round(growth)} MB, with ${unread} MB of results unread`);
  expect(growth).toBeLessThan(unread / 4);

  const received: string[] = [];
  waking.on("message", (data: Buffer) => received.push(data.toString("utf8", 0, 200))).resume();
  await eventually(() => expect(received.at(-1)).toContain(`Change ${CHANGES}.`));
  expect(received.length).toBeLessThan(CHANGES / 2);

  // One that reads nothing learns that it has been dropped only by writing.
  await eventually(() => {
    const open = slow.filter((socket) => socket.readyState === WebSocket.OPEN);
    for (const socket of open) socket.pong();
    expect(open.length).toBe(0);
  });
  await change("Afterwards");
});
