import Fastify from "fastify";
import { expect, onTestFinished, test } from "vitest";
import { sendMetadata } from "./hasura.ts";

const METADATA = { version: 3, sources: [] };
const MISSING_TABLE = { name: "table note", reason: "no such table" };

/** A stand-in for Hasura's metadata API, written from its reference. */
async function fakeHasura(replies: Record<string, [status: number, body: object]> = {}) {
  const requests: { type: string; args: object }[] = [];
  const app = Fastify();
  app.get("/healthz", () => "OK");
  app.post<{ Body: (typeof requests)[number] }>("/v1/metadata", (request, reply) => {
    if (request.headers["x-hasura-admin-secret"] !== "secret") return reply.code(401).send({});
    requests.push(request.body);
    const [status, body] = replies[request.body.type] ?? [200, { inconsistent_objects: [] }];
    return reply.code(status).send(body);
  });
  onTestFinished(() => app.close());
  return { url: await app.listen({ host: "127.0.0.1", port: 0 }), adminSecret: "secret", requests };
}

test("Hasura rereads the database, then gets the metadata with no tolerance", async () => {
  const hasura = await fakeHasura();
  await sendMetadata(hasura, METADATA);
  expect(hasura.requests.slice(0, 2)).toMatchObject([
    { type: "reload_metadata" },
    { type: "replace_metadata", args: { allow_inconsistent_metadata: false, metadata: METADATA } },
  ]);
});

test("a refusal is reported with its reasons", async () => {
  const refusal = { error: "cannot continue", internal: [MISSING_TABLE] };
  const hasura = await fakeHasura({ replace_metadata: [400, refusal] });
  await expect(sendMetadata(hasura, METADATA)).rejects.toThrow("table note: no such table");
});

test("an inconsistency found afterwards is a failure", async () => {
  const report = { inconsistent_objects: [MISSING_TABLE] };
  const hasura = await fakeHasura({ get_inconsistent_metadata: [200, report] });
  await expect(sendMetadata(hasura, METADATA)).rejects.toThrow("inconsistent: table note");
});
