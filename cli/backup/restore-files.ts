import type { FileStore } from "#actions/common";
import { countOf } from "#domain/common";
import { digestOf } from "./archive-reader.ts";
import { memberOfFile } from "./format.ts";
import type { Restoring } from "./restore-database.ts";
import { openIfPresent } from "./stored-files.ts";

/** The backup's files that a store lacks. A bucket may be the original's, and have most of them. */
export async function listFilesToRestore(
  files: FileStore,
  { archive, signal }: Restoring,
): Promise<string[]> {
  if (!files.bucket) return archive.manifest.files;
  const digests = new Map(archive.manifest.members.map(({ name, sha256 }) => [name, sha256]));
  const lacking: string[] = [];
  for (const key of archive.manifest.files) {
    signal.throwIfAborted();
    const bytes = await openIfPresent(files, key);
    if (!bytes) lacking.push(key);
    else if ((await digestOf(bytes)) !== digests.get(memberOfFile(key))) {
      throw new Error(
        `The bucket ${files.bucket} has other bytes under ${key}. Remove them, or use a new bucket.`,
      );
    }
  }
  return lacking;
}

/** Stores the files, and then does the rest of the restore. If either fails, removes them again. */
export async function withFilesRestored(
  files: FileStore,
  keys: string[],
  { archive, signal, report }: Restoring,
  rest: () => Promise<void>,
): Promise<void> {
  report(`Restoring ${countOf(keys.length, "file")}`);
  const stored: string[] = [];
  try {
    for (const key of keys) {
      signal.throwIfAborted();
      await files.receive(key, archive.read(memberOfFile(key)));
      stored.push(key);
    }
    await rest();
  } catch (error) {
    try {
      for (const key of stored) await files.remove(key);
    } catch {
      report("Some of the restored files could not be removed again.");
    }
    throw error;
  }
}
