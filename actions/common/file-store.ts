import type { Readable } from "node:stream";

/** Where files' bytes live. Keys are our own ids, never a name that a user chose. */
export interface FileStore {
  write(key: string, bytes: Buffer): Promise<void>;
  read(key: string): Promise<Readable>;
  remove(key: string): Promise<void>;
}
