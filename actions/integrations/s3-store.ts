import { createReadStream } from "node:fs";
import { mkdtemp, rm, stat, writeFile } from "node:fs/promises";
import os from "node:os";
import path from "node:path";
import type { Readable } from "node:stream";
import type { FileStore } from "#actions/common";

export interface S3Options {
  bucket: string;
  /** For a store other than Amazon's. */
  endpoint: string | undefined;
  region: string;
  accessKeyId: string;
  secretAccessKey: string;
}

async function withTemporaryFile<Result>(
  bytes: AsyncIterable<Buffer>,
  use: (file: string) => Promise<Result>,
): Promise<Result> {
  const folder = await mkdtemp(path.join(os.tmpdir(), "gatehouse-file-"));
  try {
    const file = path.join(folder, "bytes");
    await writeFile(file, bytes);
    return await use(file);
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

export async function s3Store(options: S3Options): Promise<FileStore> {
  const { bucket: Bucket, endpoint, region, ...credentials } = options;
  // The notice is about later versions of the SDK, and would come before every command's output.
  process.env.AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED ??= "true";
  // Loaded late, since it is large and most installations keep files in a folder.
  const sdk = await import("@aws-sdk/client-s3");
  const client = new sdk.S3Client({
    endpoint,
    region,
    // With both of these given, the SDK never asks the host's metadata service for them.
    credentials,
    defaultsMode: "standard",
    // Other stores seldom have a host name for each bucket, or Amazon's newer checksums.
    forcePathStyle: endpoint !== undefined,
    requestChecksumCalculation: endpoint ? "WHEN_REQUIRED" : "WHEN_SUPPORTED",
    requestHandler: { connectionTimeout: 5_000, socketTimeout: 30_000 },
  });
  async function read(Key: string): Promise<Readable> {
    const { Body } = await client.send(new sdk.GetObjectCommand({ Bucket, Key }));
    return Body as Readable;
  }
  return {
    bucket: Bucket,
    async write(Key, Body) {
      await client.send(new sdk.PutObjectCommand({ Bucket, Key, Body }));
    },
    // By way of a file, because S3 must be told the length first.
    receive: (Key, bytes) =>
      withTemporaryFile(bytes, async (file) => {
        const { size: ContentLength } = await stat(file);
        const Body = createReadStream(file);
        await client.send(new sdk.PutObjectCommand({ Bucket, Key, Body, ContentLength }));
      }),
    withLocalCopy: async (key, use) => withTemporaryFile(await read(key), use),
    read,
    async remove(Key) {
      await client.send(new sdk.DeleteObjectCommand({ Bucket, Key }));
    },
  };
}
