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

export async function s3Store(options: S3Options): Promise<FileStore> {
  const { bucket: Bucket, endpoint, region, ...credentials } = options;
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
  return {
    async write(Key, Body) {
      await client.send(new sdk.PutObjectCommand({ Bucket, Key, Body }));
    },
    async read(Key) {
      const { Body } = await client.send(new sdk.GetObjectCommand({ Bucket, Key }));
      return Body as Readable;
    },
    async remove(Key) {
      await client.send(new sdk.DeleteObjectCommand({ Bucket, Key }));
    },
  };
}
