import { setTimeout as sleep } from "node:timers/promises";
import { expect } from "vitest";
import { sumOf } from "#domain/pricing";
import { sql } from "../../support/database.ts";
import { eventually, until } from "./patience.ts";
import { Sender } from "./sender.ts";
import type { Server } from "./server.ts";
import { answers } from "./writers/answers.ts";
import { evidence } from "./writers/evidence.ts";
import { messages } from "./writers/messages.ts";
import { orders } from "./writers/orders.ts";
import { reports } from "./writers/reports.ts";
import { stages } from "./writers/stages.ts";
import type { Writer } from "./writers/writer.ts";

// Two buyers, so that they contend for invoice numbers.
const WRITERS = { answers, stages, messages, evidence, reports, orders, "more orders": orders };

interface Lane {
  name: string;
  sender: Sender;
  writer: Writer;
}

export async function expectJobsToFinish(): Promise<void> {
  const unfinished = `select task_identifier, attempts, locked_at, last_error
    from graphile_worker.jobs where run_at <= now() or attempts > 0`;
  await eventually(async () => expect(await sql(unfinished)).toEqual([]));
}

async function expectNoInvoiceGaps(): Promise<void> {
  const rows = await sql("select number from invoice where kind = 'invoice' order by number");
  expect(rows).toEqual(rows.map((_, index) => ({ number: index + 1 })));
}

async function expectAuditToVerify(server: Server): Promise<void> {
  await sql("select graphile_worker.add_job('seal-audit')");
  await expectJobsToFinish();
  const { stdout, stderr } = await server.command("audit", "verify");
  expect(stdout + stderr).toMatch(/^The audit trail is intact: [1-9]/);
}

/** Every kind of writer at once, each as a tenant of its own. */
export class Load {
  private readonly server: Server;
  private readonly lanes: Lane[] = [];
  private running: Promise<void>[] = [];
  private isStopping = false;
  private failure?: Error;

  constructor(server: Server) {
    this.server = server;
  }

  async start(): Promise<void> {
    for (const [name, create] of Object.entries(WRITERS)) {
      const sender = new Sender();
      this.lanes.push({ name, sender, writer: await create(sender) });
    }
    this.running = this.lanes.map((lane) => this.run(lane));
  }

  get cutInFlight(): number {
    return sumOf(this.lanes.map(({ sender }) => sender.cutInFlight));
  }

  get summary(): string {
    const counts = this.lanes.map(({ name, sender }) => `${name} ${sender.acknowledged}`);
    const total = sumOf(this.lanes.map(({ sender }) => sender.acknowledged));
    return `${total} writes acknowledged (${counts.join(", ")}), ${this.cutInFlight} cut in flight`;
  }

  /** Waits until every writer has had another write acknowledged. */
  async landWrites(): Promise<void> {
    const before = this.lanes.map(({ sender }) => sender.acknowledged);
    await until("every writer to land a write", () => {
      if (this.failure) throw this.failure;
      this.server.expectAlive();
      return this.lanes.every(({ sender }, index) => sender.acknowledged > (before[index] ?? 0));
    });
  }

  /** Call just before a fault. */
  noteFault(): void {
    for (const { sender } of this.lanes) sender.noteFault();
  }

  /** Each writer ends after the step that it is in. */
  stop(): void {
    this.isStopping = true;
  }

  async stopAndVerify(): Promise<void> {
    this.stop();
    await Promise.all(this.running);
    if (this.failure) throw this.failure;
    await expectJobsToFinish();
    for (const { writer } of this.lanes) await writer.verify();
    await expectNoInvoiceGaps();
    await expectAuditToVerify(this.server);
  }

  private async run({ name, writer }: Lane): Promise<void> {
    try {
      while (!this.isStopping) {
        await writer.step();
        await sleep(writer.restMs);
      }
    } catch (cause) {
      this.failure ??= new Error(`The writer of ${name} failed: ${String(cause)}`, { cause });
    }
  }
}
