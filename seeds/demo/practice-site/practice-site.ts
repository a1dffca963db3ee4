import { sql } from "kysely";
import type { Service } from "#actions";
import { type Context, transact } from "#actions/common";
import { type Project, readTrustedProject } from "#actions/projects";
import { addReadyTarget } from "#actions/scan-targets";
import { addAllowance } from "#actions/scanners";
import { SCANNING_TYPES, type ScanningKind } from "#domain/projects";
import { Demo } from "../demo.ts";
import { type LoopbackServer, PRACTICE_SERVERS, onLoopback } from "./servers.ts";

const ADDRESS = "127.0.0.1";
const OWNER = { organisation: "Bramley Logistics", email: "customer@demo.test" };

function urlAt(port: number): string {
  return `http://${ADDRESS}:${port}/`;
}

async function projectOf(demo: Demo, kind: ScanningKind): Promise<Project | undefined> {
  const project = await demo.context.tx
    .selectFrom("project")
    .select("id")
    .where("organisation_id", "=", await demo.organisationId(OWNER.organisation))
    .where("project_type_id", "=", SCANNING_TYPES[kind])
    .orderBy("id")
    .executeTakeFirst();
  return project && readTrustedProject(demo.context, project.id);
}

async function addTargets(context: Context, webPort: number): Promise<void> {
  const demo = new Demo(context);
  for (const [kind, value] of [
    ["external", ADDRESS],
    ["web", urlAt(webPort)],
  ] as const) {
    const project = await projectOf(demo, kind);
    if (!project) continue;
    const existing = await context.tx
      .selectFrom("scan_target")
      .select("id")
      .where("project_id", "=", project.id)
      .where("value", "=", value)
      .executeTakeFirst();
    if (!existing) await addReadyTarget(await demo.as(OWNER.email), project, value);
  }
}

async function moveTargets({ tx }: Context, fromPort: number, toPort: number): Promise<void> {
  await tx
    .updateTable("scan_target")
    .set({ value: sql`replace(value, ${urlAt(fromPort)}, ${urlAt(toPort)})` })
    .where("value", "like", `${urlAt(fromPort)}%`)
    .execute();
}

/** Servers with harmless weaknesses, which are all that the demo may scan. */
export class PracticeSite {
  private readonly servers: LoopbackServer[] = [];

  /** Gives the address of its pages. */
  open({ runtime }: Service): Promise<string> {
    return transact(runtime, { cause: "demo" }, async (context) => {
      await this.listen(context, "tls");
      await this.listen(context, "ssh");
      await this.listen(context, "database");
      const { port, before } = await this.listen(context, "web");
      if (before === undefined) await addTargets(context, port);
      else if (before !== port) await moveTargets(context, before, port);
      return urlAt(port);
    });
  }

  async close(): Promise<void> {
    await Promise.all(this.servers.map((server) => server.close()));
  }

  /** On the same port as last time if it can, since a finding belongs to its port. */
  private async listen(
    { tx }: Context,
    name: keyof typeof PRACTICE_SERVERS,
  ): Promise<{ port: number; before?: number }> {
    const note = `The demo's practice site: ${name}`;
    const allowance = await tx
      .selectFrom("private.scan_allowance")
      .select("ports")
      .where("note", "=", note)
      .executeTakeFirst();
    const before = allowance && Number(allowance.ports);
    const server = await onLoopback(PRACTICE_SERVERS[name](), ADDRESS, before);
    this.servers.push(server);
    if (server.port !== before) {
      await tx.deleteFrom("private.scan_allowance").where("note", "=", note).execute();
      await addAllowance(tx, { range: ADDRESS, ports: String(server.port), note });
    }
    return { port: server.port, before };
  }
}
