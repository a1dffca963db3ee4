import { createServer } from "node:https";
import { expect, onTestFinished, test } from "vitest";
import { type Examination, scanHost, selfSigned } from "#actions/scanners";
import type { ReportBatch } from "#domain/findings";
import { TestHost, servePage } from "../support/scan-servers.ts";

async function scanTlsServer(daysLeft: number, options: object) {
  const host = new TestHost();
  onTestFinished(() => host.close());
  const { port } = await host.listen(
    createServer({ ...(await selfSigned(daysLeft)), ...options }, servePage),
  );
  const batches: ReportBatch[] = [];
  const notes: string[] = [];
  const examination: Examination = {
    signal: new AbortController().signal,
    progress: () => undefined,
    note: (text) => notes.push(text),
    record: async (batch) => void batches.push(batch),
  };
  // The name goes into the handshake, and is never looked up.
  await scanHost({ host: "shop.invalid", address: host.address }, [[port, port]], examination);
  expect(notes).toEqual([]);
  return batches[1];
}

test(
  "testssl.sh finds old protocols and an expired certificate",
  { timeout: 240_000 },
  async () => {
    const tls = await scanTlsServer(-3, { minVersion: "TLSv1", ciphers: "ECDHE+AES:@SECLEVEL=0" });
    expect(tls?.records.map(({ checkId }) => checkId)).toEqual(
      expect.arrayContaining(["tls-1.0", "tls-1.1", "certificate-expired", "certificate-name"]),
    );
    // Every rule could be closed by this scan, had it passed.
    expect(tls?.coverage[0]?.checks).toHaveLength(11);
  },
);
