import type { FileStore } from "#actions/common";

export interface S3Options {
  bucket: string;
  endpoint: string | undefined;
  region: string;
  accessKeyId: string;
  secretAccessKey: string;
}

export function s3Store(_options: S3Options): FileStore {
  throw new Error("replace");
}
