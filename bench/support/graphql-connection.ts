import { once } from "node:events";
import net from "node:net";
import { product } from "../../tests/support/product.ts";
import type { Use } from "./page-reads.ts";

const HEAD_END = "\r\n\r\n";

/** A request's bytes, with the headers that a page sends. */
export function requestBytes({ read, person, variables }: Use): Buffer {
  const body = JSON.stringify({ operationName: read.name, query: read.query, variables });
  const head = [
    "POST /v1/graphql HTTP/1.1",
    `host: ${new URL(product().url).host}`,
    `authorization: Bearer ${person.token}`,
    `x-hasura-role: ${person.role}`,
    `x-hasura-organisation-id: ${person.organisationId}`,
    "content-type: application/json",
    `content-length: ${Buffer.byteLength(body)}`,
  ];
  return Buffer.from(head.join("\r\n") + HEAD_END + body);
}

/**
 * One kept-alive connection, for one request at a time. Node's own HTTP client costs more than the
 * cheapest read's SQL, and it is the server that is being timed.
 */
export class GraphqlConnection {
  private readonly socket: net.Socket;
  private received: Buffer = Buffer.alloc(0);
  private waiting?: { resolve: (body: string) => void; reject: (error: Error) => void };

  private constructor(socket: net.Socket) {
    this.socket = socket;
    socket.on("data", (chunk: Buffer) => this.receive(chunk));
    socket.on("error", (error) => this.waiting?.reject(error));
    socket.on("close", () => this.waiting?.reject(new Error("The server closed the connection.")));
  }

  static async open(): Promise<GraphqlConnection> {
    const port = Number(new URL(product().url).port);
    const socket = net.connect({ host: "127.0.0.1", port, noDelay: true });
    await once(socket, "connect");
    return new GraphqlConnection(socket);
  }

  send(request: Buffer): Promise<string> {
    return new Promise((resolve, reject) => {
      this.waiting = { resolve, reject };
      this.socket.write(request);
    });
  }

  close(): void {
    this.socket.destroy();
  }

  private receive(chunk: Buffer): void {
    const bytes = this.received.length > 0 ? Buffer.concat([this.received, chunk]) : chunk;
    this.received = bytes;
    const headLength = bytes.indexOf(HEAD_END);
    if (headLength < 0) return;
    const [, length] = /content-length: (\d+)/i.exec(bytes.toString("latin1", 0, headLength)) ?? [];
    const body = bytes.subarray(headLength + HEAD_END.length);
    if (body.length < Number(length)) return;
    this.received = Buffer.alloc(0);
    this.waiting?.resolve(body.toString());
  }
}
