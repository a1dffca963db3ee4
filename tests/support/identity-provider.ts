import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import Fastify, { type FastifyInstance } from "fastify";
import { createIdentity, type Identity } from "#embedded/identity";

export interface TestProvider {
  origin: string;
  identity: Identity;
  faults: unknown[];
  signIns: unknown[];
  /** Forgets everything that is not in the database. */
  restart(): Promise<void>;
  close(): Promise<void>;
}

/** Serves the provider on a free port for tests, which may pose as any address. */
export async function startTestProvider(
  databaseUrl: string,
  addRoutes: (app: FastifyInstance) => void = () => undefined,
): Promise<TestProvider> {
  const server = createServer((request, response) => running.app.routing(request, response));
  await once(server.listen(0, "127.0.0.1"), "listening");
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const faults: unknown[] = [];
  const signIns: unknown[] = [];

  async function start(): Promise<{ app: FastifyInstance; identity: Identity }> {
    const identity = await createIdentity({
      databaseUrl,
      publicUrl: origin,
      firmName: "Gatehouse",
      onError: (error) => faults.push(error),
      onSignIn: (event) => signIns.push(event),
    });
    const app = Fastify({ trustProxy: true });
    app.register(identity.routes).addHook("onClose", identity.close);
    addRoutes(app);
    await app.ready();
    return { app, identity };
  }

  let running = await start();
  return {
    origin,
    faults,
    signIns,
    get identity() {
      return running.identity;
    },
    async restart() {
      await running.app.close();
      running = await start();
    },
    async close() {
      server.close().closeAllConnections();
      await running.app.close();
    },
  };
}
