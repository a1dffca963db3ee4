import { createHash } from "node:crypto";
import { createReadStream } from "node:fs";
import { stat } from "node:fs/promises";
import { text } from "node:stream/consumers";
import { type Entry, type ZipFile, openPromise } from "yauzl";
import { requireReadable } from "../files.ts";
import {
  BadBackup,
  DIGEST_LENGTH,
  MANIFEST,
  type Manifest,
  NOTICE,
  TRAILER,
  neededMembers,
  parseManifest,
} from "./format.ts";

/** Where a zip has its first member's name. */
const FIRST_NAME_AT = 30;
const MAX_MANIFEST_BYTES = 256 * 2 ** 20;

export interface Archive {
  manifest: Manifest;
  /** A member's bytes. Fails at their end if they do not match the manifest. */
  read(name: string): AsyncIterable<Buffer>;
  close(): void;
}

export async function digestOf(bytes: AsyncIterable<Buffer>): Promise<string> {
  const hash = createHash("sha256");
  for await (const chunk of bytes) hash.update(chunk);
  return hash.digest("hex");
}

function textAt(file: string, start: number, length: number): Promise<string> {
  return text(createReadStream(file, { start, end: start + length - 1 }));
}

export async function beginsAsBackup(file: string): Promise<boolean> {
  return (await textAt(file, FIRST_NAME_AT, NOTICE.length)) === NOTICE;
}

/** Notices a change to any byte, including those of the zip's own headers. */
async function checkWhole(file: string): Promise<void> {
  const digestAt = (await stat(file)).size - DIGEST_LENGTH;
  const trailerAt = Math.max(0, digestAt - TRAILER.length);
  const ending = await textAt(file, trailerAt, TRAILER.length + DIGEST_LENGTH);
  if (!ending.startsWith(TRAILER)) {
    if (await beginsAsBackup(file)) throw new Error("its end is missing");
    throw new BadBackup(`${file} is not a Gatehouse backup.`);
  }
  const digest = await digestOf(createReadStream(file, { end: digestAt - 1 }));
  if (ending !== TRAILER + digest) throw new Error("it does not match its checksum");
}

async function indexOf(zip: ZipFile): Promise<Map<string, Entry>> {
  const entries = new Map<string, Entry>();
  // The library refuses a name that is absolute, or that climbs out.
  for await (const entry of zip.eachEntry()) {
    if (entries.has(entry.fileName)) throw new Error(`it holds ${entry.fileName} twice`);
    entries.set(entry.fileName, entry);
  }
  return entries;
}

async function checkedArchive(zip: ZipFile): Promise<Archive> {
  const entries = await indexOf(zip);
  const manifestEntry = entries.get(MANIFEST);
  if (!manifestEntry) throw new Error("it has no manifest");
  if (manifestEntry.uncompressedSize > MAX_MANIFEST_BYTES) {
    throw new Error("its manifest is too large");
  }
  const manifest = parseManifest(await text(await zip.openReadStreamPromise(manifestEntry)));
  const digests = new Map(manifest.members.map(({ name, sha256 }) => [name, sha256]));

  async function* read(name: string): AsyncGenerator<Buffer> {
    const entry = entries.get(name);
    if (!entry) throw new Error(`${name} is missing`);
    const hash = createHash("sha256");
    for await (const chunk of await zip.openReadStreamPromise(entry)) {
      hash.update(chunk as Buffer);
      yield chunk as Buffer;
    }
    if (hash.digest("hex") !== digests.get(name)) {
      throw new Error(`${name} does not match its checksum`);
    }
  }

  for (const name of new Set([...entries.keys(), ...neededMembers(manifest)])) {
    if (name !== MANIFEST) await digestOf(read(name));
  }
  return { manifest, read, close: () => zip.close() };
}

/** Opens a backup, once every byte of it has been checked. */
export async function openArchive(file: string): Promise<Archive> {
  requireReadable(file);
  let zip: ZipFile | undefined;
  try {
    await checkWhole(file);
    zip = await openPromise(file, { autoClose: false, strictFileNames: true });
    return await checkedArchive(zip);
  } catch (error) {
    zip?.close();
    if (error instanceof BadBackup) throw error;
    const { message, syscall, code } = error as NodeJS.ErrnoException;
    if (syscall) throw new Error(`Cannot read ${file} (${code}).`, { cause: error });
    // It may quote a name from the file, which must not drive the terminal.
    const reason = message.replace(/\p{Cc}+/gu, " ");
    throw new Error(`The backup ${file} is damaged: ${reason}.`, { cause: error });
  }
}
