import type { WebSocket } from "@fastify/websocket";
import { OperationTypeNode } from "graphql";
import { CloseCode, GRAPHQL_TRANSPORT_WS_PROTOCOL } from "graphql-ws";
import { errorList, errorResponse, RequestError } from "../common/errors.ts";
import { type Json, objectOf, stringifyJson, tryParseJson } from "../common/json.ts";
import type { Headers, Session } from "../common/session.ts";
import { dataResponse } from "../execute/executor.ts";
import { readRequest } from "../request/operation.ts";
import { Outbox } from "./outbox.ts";
import type { Services } from "./services.ts";

const INIT_TIMEOUT_MS = 3000;
const HEARTBEAT_MS = 30_000;
const SHUTDOWN_GRACE_MS = 1000;
const MAX_TIMER_MS = 2 ** 31 - 1;

/** After this code, the graphql-ws client reconnects at once if it has live operations. */
const NORMAL_CLOSURE = 1000;
const GOING_AWAY = 1001;

/** One client's socket, speaking graphql-transport-ws. */
export class SocketConnection {
  private readonly services: Services;
  private readonly socket: WebSocket;
  private readonly outbox: Outbox;
  private readonly headers: Headers;
  /** How to stop each running operation, by the client's id for it. */
  private readonly operations = new Map<string, () => void>();
  private readonly heartbeat: NodeJS.Timeout;
  private deadline?: NodeJS.Timeout;
  private session?: Session;
  private hasAskedToStart = false;
  private hasAnsweredPing = true;

  constructor(services: Services, socket: WebSocket, headers: Headers) {
    this.services = services;
    this.socket = socket;
    this.outbox = new Outbox(socket);
    this.headers = headers;
    this.heartbeat = setInterval(() => this.checkPulse(), HEARTBEAT_MS);
    this.closeAfter(
      INIT_TIMEOUT_MS,
      CloseCode.ConnectionInitialisationTimeout,
      "Initialisation timeout",
    );
    socket.on("pong", () => (this.hasAnsweredPing = true));
    socket.on("close", () => this.release());
    socket.on("message", (data: Buffer) => this.receive(data.toString()));
    if (socket.protocol !== GRAPHQL_TRANSPORT_WS_PROTOCOL) {
      this.close(CloseCode.SubprotocolNotAcceptable, "Subprotocol not acceptable");
    }
  }

  async shutDown(): Promise<void> {
    const closed = new Promise((resolve) => this.socket.once("close", resolve));
    const timer = setTimeout(() => this.socket.terminate(), SHUTDOWN_GRACE_MS);
    this.close(GOING_AWAY, "Going away");
    await closed;
    clearTimeout(timer);
  }

  private get isOpen(): boolean {
    return this.socket.readyState === this.socket.OPEN;
  }

  private receive(text: string): void {
    if (!this.isOpen) return;
    const { type, id, payload } = objectOf(tryParseJson(text));
    if (type === "connection_init") void this.start(payload);
    else if (type === "subscribe" && typeof id === "string") this.subscribe(id, payload);
    else if (type === "complete" && typeof id === "string") this.stop(id);
    else if (type === "ping") this.send('{"type":"pong"}');
    else if (type !== "pong") this.close(CloseCode.BadRequest, "Invalid message");
  }

  private async start(payload: Json | undefined): Promise<void> {
    if (this.hasAskedToStart) {
      this.close(CloseCode.TooManyInitialisationRequests, "Too many initialisation requests");
      return;
    }
    this.hasAskedToStart = true;
    clearTimeout(this.deadline);
    for (const [name, value] of Object.entries(objectOf(objectOf(payload).headers))) {
      if (typeof value === "string") this.headers[name.toLowerCase()] = value;
    }
    try {
      const { session, expiresAt } = await this.services.authenticator.identify(this.headers, null);
      if (!this.isOpen) return;
      this.session = session;
      if (expiresAt !== undefined)
        this.closeAfter(expiresAt - Date.now(), NORMAL_CLOSURE, "Expired");
      this.send('{"type":"connection_ack"}');
    } catch (error) {
      if (error instanceof RequestError && error.cause === undefined) {
        this.close(CloseCode.Forbidden, "Forbidden");
      } else {
        this.services.report(error);
        this.close(CloseCode.Forbidden, "The caller could not be identified");
      }
    }
  }

  private subscribe(id: string, payload: Json | undefined): void {
    if (!this.session) return this.close(CloseCode.Unauthorized, "Unauthorized");
    if (this.operations.has(id)) {
      return this.close(CloseCode.SubscriberAlreadyExists, "Subscriber already exists");
    }
    try {
      this.operations.set(id, this.run(id, payload, this.session));
    } catch (error) {
      this.sendFor(id, "error", stringifyJson(errorList(error, this.services.report)));
    }
  }

  /** Starts an operation, and returns how to stop it. */
  private run(id: string, payload: Json | undefined, session: Session): () => void {
    const { planner, executor, liveQueries, report } = this.services;
    const request = readRequest(payload);
    const plan = planner.plan(session.role, request);
    const [step] = plan.steps;
    if (plan.operation === OperationTypeNode.SUBSCRIPTION && step?.kind === "read") {
      return liveQueries.subscribe(step.statement, session, ({ isError, text }) => {
        this.sendFor(id, "next", isError ? text : dataResponse([[step.key, text]]), id);
      });
    }

    let isWanted = true;
    const context = { session, headers: this.headers, query: request.query, cookies: [] };
    void executor
      .execute(plan, context)
      .catch((error: unknown) => errorResponse(error, report))
      .then((response) => {
        if (!isWanted) return;
        this.operations.delete(id);
        this.sendFor(id, "next", response);
        this.send(JSON.stringify({ type: "complete", id }));
      });
    return () => (isWanted = false);
  }

  private stop(id: string): void {
    this.operations.get(id)?.();
    this.operations.delete(id);
    this.outbox.withdraw(id);
  }

  private sendFor(id: string, type: "next" | "error", payload: string, key?: string): void {
    this.send(`{"type":"${type}","id":${JSON.stringify(id)},"payload":${payload}}`, key);
  }

  private send(message: string, key?: string): void {
    if (this.isOpen) this.outbox.send(message, key);
  }

  private checkPulse(): void {
    if (!this.hasAnsweredPing) return this.socket.terminate();
    this.hasAnsweredPing = false;
    this.socket.ping();
  }

  private closeAfter(delayMs: number, code: number, reason: string): void {
    const delay = Math.min(Math.max(delayMs, 0), MAX_TIMER_MS);
    this.deadline = setTimeout(() => this.close(code, reason), delay);
  }

  /** Stops the work at once, since a client may never finish the closing handshake. */
  private close(code: number, reason: string): void {
    this.release();
    this.socket.close(code, reason);
  }

  private release(): void {
    clearTimeout(this.deadline);
    clearInterval(this.heartbeat);
    for (const id of [...this.operations.keys()]) this.stop(id);
    this.outbox.clear();
  }
}
