import { createReadStream } from "node:fs";
import { type IncomingMessage, request } from "node:http";
import { json } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import type { Scan } from "#actions/findings";
import type { Api } from "../../tests/support/api.ts";
import { sql, sqlOne } from "../../tests/support/database.ts";
import { product } from "../../tests/support/product.ts";

/** Sends a file as a user would, and waits for its import. It throws unless that succeeds. */
export async function importFile(
  api: Api,
  projectId: number,
  file: string,
): Promise<{ uploadSeconds: number; seconds: number }> {
  const start = performance.now();
  const url = `${product().url}/api/projects/${projectId}/scan-reports?name=Bench.nessus`;
  const headers = { ...api.headers, "content-type": "application/octet-stream" };
  const response = await new Promise<IncomingMessage>((resolve, reject) => {
    const sending = request(url, { method: "POST", headers }, resolve).on("error", reject);
    createReadStream(file, { highWaterMark: 1 << 20 }).pipe(sending);
  });
  const { scanId, message } = (await json(response)) as { scanId?: string; message?: string };
  if (!scanId) throw new Error(message);
  const arrival = performance.now();
  const uploadSeconds = (arrival - start) / 1000;
  for (;;) {
    const scan = await sqlOne<Scan>("select * from project_scans where id = $1", [scanId]);
    if (scan.state === "succeeded")
      return { uploadSeconds, seconds: (performance.now() - arrival) / 1000 };
    if (scan.finished_at) throw new Error(scan.failure ?? "The import was cancelled");
    await sleep(50);
  }
}

/** So that nothing which is timed pays for the writing that went before it. */
export async function settle(): Promise<void> {
  await sql("vacuum analyze");
  await sql("checkpoint");
}
