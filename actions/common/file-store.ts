import type { Readable } from "node:stream";

/** Where files' bytes live. Keys are our own ids, never a name that a user chose. */
export interface FileStore {
  /** Missing for a folder on this machine. */
  bucket?: string;
  write(key: string, bytes: Buffer): Promise<void>;
  /** For a file that is too large to hold in memory. If the stream fails, nothing is kept. */
  receive(key: string, bytes: AsyncIterable<Buffer>): Promise<void>;
  /** Lends a path to the bytes, for a reader that goes over them more than once. */
  withLocalCopy<Result>(key: string, use: (path: string) => Promise<Result>): Promise<Result>;
  read(key: string): Promise<Readable>;
  remove(key: string): Promise<void>;
  /** Clears writes that were cut short and untouched since then, in a store that can have any. */
  removeUnfinished?(before: Date): Promise<void>;
}
