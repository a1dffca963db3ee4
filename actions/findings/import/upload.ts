import { createHash, randomUUID } from "node:crypto";
import type { FastifyInstance, FastifyRequest } from "fastify";
import { type FileStore, type RouteTools, type Routes, UncertainCommit } from "#actions/common";
import { Refusal, formatFileSize } from "#domain/common";
import { REPORT_LIMITS } from "#domain/findings";

export interface StoredReport {
  key: string;
  sha256: string;
}

export function refuseOversized(bytes: number): void {
  if (bytes <= REPORT_LIMITS.bytes) return;
  const limit = formatFileSize(REPORT_LIMITS.bytes);
  throw new Refusal(`A report can be at most ${limit}. Export it in parts.`, "invalid-input");
}

async function* bodyOf({ raw }: FastifyRequest): AsyncGenerator<Buffer> {
  try {
    // The connection is kept, so that a refusal can still be sent on it.
    yield* raw.iterator({ destroyOnReturn: false });
  } catch {
    throw new Refusal("The upload was cut off. Send the file again.", "invalid-input");
  } finally {
    // A browser reads no reply until it has sent everything, so the rest is let through unread.
    raw.resume();
  }
}

/** The report that a request carries. Its route must be added through `withUnreadBodies`. */
export function reportIn(request: FastifyRequest): AsyncIterable<Buffer> {
  refuseOversized(Number(request.headers["content-length"] ?? 0));
  if (request.headers["content-type"]?.startsWith("multipart/")) {
    throw new Refusal("Send the file itself as the body, not a form.", "invalid-input");
  }
  return bodyOf(request);
}

async function storeReport(files: FileStore, bytes: AsyncIterable<Buffer>): Promise<StoredReport> {
  const digest = createHash("sha256");
  async function* measured(): AsyncGenerator<Buffer> {
    let size = 0;
    for await (const chunk of bytes) {
      refuseOversized((size += chunk.length));
      digest.update(chunk);
      yield chunk;
    }
  }
  const key = randomUUID();
  await files.receive(key, measured());
  return { key, sha256: digest.digest("hex") };
}

/** Stores a report as it arrives, and keeps it only if `queue` says that it is not a repeat. */
export async function storeAndQueue<Receipt extends { isRepeat: boolean }>(
  files: FileStore,
  bytes: AsyncIterable<Buffer>,
  queue: (file: StoredReport) => Promise<Receipt>,
): Promise<Receipt> {
  const file = await storeReport(files, bytes);
  const receipt = await queue(file).catch(async (error: unknown) => {
    if (!(error instanceof UncertainCommit)) await files.remove(file.key);
    throw error;
  });
  if (receipt.isRepeat) await files.remove(file.key);
  return receipt;
}

/** Adds routes in a scope of their own, in which a body of any type is left unread. */
export function withUnreadBodies(add: (scope: FastifyInstance, tools: RouteTools) => void): Routes {
  return (app, tools) => {
    app.register((scope, _options, registered) => {
      scope.removeAllContentTypeParsers();
      scope.addContentTypeParser("*", (_request, _body, done) => done(null));
      add(scope, tools);
      registered();
    });
  };
}
