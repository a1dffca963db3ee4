import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { type AddressInfo, createServer } from "node:net";
import os from "node:os";
import path from "node:path";
import Fastify from "fastify";
import { randomToken } from "#actions/common";
import { createEngine, loadMetadata } from "#embedded/engine";
import { startTemporaryPostgres } from "#embedded/postgres";
import { migrateDatabase } from "../../cli/migrate.ts";
import { METADATA_DIRECTORY } from "../../cli/paths.ts";
import { GATEHOUSE, type Launched, launch, pointTestsAt, untilPrinted } from "./product-process.ts";

export interface Member extends Launched {
  url: string;
  /** Empty for a worker. */
  internalUrl: string;
}

/** A migrated database, on which a test starts `gatehouse actions` and `gatehouse worker`. */
export async function openCluster() {
  // In place of Keycloak and a mail server: tests use API tokens, and read mail in the database.
  const deadEnd = createServer((socket) => socket.destroy()).listen(0, "127.0.0.1");
  await once(deadEnd, "listening");
  const deadEndAt = `127.0.0.1:${(deadEnd.address() as AddressInfo).port}`;
  const PUBLIC_URL = `http://${deadEndAt}`;
  const postgres = await startTemporaryPostgres();
  await migrateDatabase(postgres.url);
  pointTestsAt({ url: PUBLIC_URL, databaseUrl: postgres.url });
  const DATA_DIR = await mkdtemp(path.join(os.tmpdir(), "gatehouse-cluster-"));
  const forScans = { DATABASE_URL: postgres.url, PUBLIC_URL, SECRETS_KEY: randomToken() };
  const settings = {
    ...forScans,
    DATA_DIR,
    AUDIT_KEY: randomToken(),
    ACTIONS_SECRET: randomToken(),
    KEYCLOAK_CLIENT_SECRET: randomToken(),
    SMTP_URL: `smtp://${deadEndAt}`,
    MAIL_FROM: "portal@firm.test",
    // An empty folder, so that it finds no scanner.
    PATH: DATA_DIR,
  };
  const launched: Launched[] = [];
  const front = Fastify();

  async function start(args: string, env: NodeJS.ProcessEnv): Promise<Member> {
    const ports = { PORT: "0", INTERNAL_PORT: "0" };
    const member = launch([...GATEHOUSE, ...args.split(" ")], { ...ports, ...env });
    launched.push(member);
    process.once("exit", () => member.child.kill("SIGKILL"));
    await untilPrinted(member, "is ready at");
    const [url = "", internalUrl = ""] = member.output.stdout.match(/http:[/\d.:]+/g) ?? [];
    return { ...member, url, internalUrl };
  }

  /** Stands in for Hasura behind a balancer: one service authenticates, and the other acts. */
  async function serveGraphql(authenticating: Member, acting: Member): Promise<void> {
    const engine = await createEngine({
      databaseUrl: postgres.url,
      metadata: await loadMetadata(METADATA_DIRECTORY),
      env: { ...settings, ACTIONS_URL: acting.internalUrl },
      adminSecret: randomToken(),
      authHook: { url: `${authenticating.internalUrl}/internal/auth`, mode: "POST" },
    });
    front.register(engine.routes).addHook("onClose", () => engine.close());
    pointTestsAt({
      url: await front.listen({ host: "127.0.0.1", port: 0 }),
      databaseUrl: postgres.url,
    });
  }

  async function close(): Promise<void> {
    for (const { child } of launched) child.kill("SIGKILL");
    await Promise.all([front.close(), ...launched.map(({ finished }) => finished)]);
    deadEnd.close();
    await postgres.stop();
    await rm(DATA_DIR, { recursive: true });
  }

  return { settings, forScans, start, serveGraphql, close };
}
