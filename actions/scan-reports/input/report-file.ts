import { createReadStream } from "node:fs";
import { stat } from "node:fs/promises";
import type { Bytes } from "./decode.ts";
import { unreadable } from "./refusals.ts";

/** A report that can be read from its start as often as its format needs. */
export interface ReportFile {
  size: number;
  open(): Bytes;
}

export async function fileAt(path: string): Promise<ReportFile> {
  const found = await stat(path).catch((error: NodeJS.ErrnoException) => {
    if (error.code === "ENOENT" || error.code === "ENOTDIR") return undefined;
    throw error;
  });
  if (!found) throw unreadable(`There is no file at ${path}.`);
  if (!found.isFile()) throw unreadable(`${path} is not a file. Name one report.`);
  return { size: found.size, open: () => createReadStream(path) };
}

/** The same file, which also knows how far its latest reading has gone, from 0 to 1. */
export function watched(file: ReportFile): ReportFile & { progress(): number } {
  let position = 0;
  return {
    size: file.size,
    progress: () => Math.min(1, position / Math.max(1, file.size)),
    async *open() {
      position = 0;
      for await (const piece of file.open()) {
        position += piece.length;
        yield piece;
      }
    },
  };
}
