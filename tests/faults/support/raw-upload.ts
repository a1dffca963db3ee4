import { once } from "node:events";
import { type Socket, connect } from "node:net";
import { product } from "../../support/product.ts";
import type { TestUser } from "../../support/tenants.ts";

/** Sends the head of an upload. Without a length, its body must be sent in chunks. */
export async function beginUpload(user: TestUser, path: string, length?: number): Promise<Socket> {
  const { host, port } = new URL(product().url);
  const socket = connect(Number(port), "127.0.0.1");
  await once(socket, "connect");
  const head = [
    `POST ${path} HTTP/1.1`,
    `Host: ${host}`,
    `Authorization: Bearer ${user.token}`,
    "Content-Type: application/octet-stream",
    length === undefined ? "Transfer-Encoding: chunked" : `Content-Length: ${length}`,
  ];
  socket.write(`${head.join("\r\n")}\r\n\r\n`);
  return socket;
}

export function sendBytes(socket: Socket, bytes: Buffer | string): Promise<void> {
  return new Promise((resolve, reject) => {
    socket.write(bytes, (error) => (error ? reject(error) : resolve()));
  });
}

/** Reads nothing until all has been sent, as a browser does. Gives the reply, head and all. */
export async function uploadWhole(user: TestUser, path: string, bytes: Buffer): Promise<string> {
  const socket = await beginUpload(user, path, bytes.length);
  await sendBytes(socket, bytes);
  let reply = "";
  for await (const text of socket.setEncoding("utf8")) {
    reply += text;
    if (reply.endsWith("}")) break;
  }
  return reply;
}
