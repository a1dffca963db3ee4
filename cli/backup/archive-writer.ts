import { createHash } from "node:crypto";
import { PassThrough, type Writable } from "node:stream";
import { finished, pipeline } from "node:stream/promises";
import { ZipFile } from "yazl";
import { type Contents, DIGEST_LENGTH, MANIFEST, type Member, NOTICE, TRAILER } from "./format.ts";

const NOTICE_TEXT =
  "This is a Gatehouse backup. It holds every client's data, and the keys: keep it secret.\n" +
  "To restore it, run: gatehouse restore FILE\n";

/** Rows shrink to a fraction even at a quick level. Most stored files are compressed already. */
const QUICK = 3;

type Bytes = AsyncIterable<Buffer> | Iterable<Buffer>;

/** Streams one member into the archive, and gives its SHA-256. Add one at a time. */
export type AddMember = (
  name: string,
  bytes: Bytes,
  options?: { compress: boolean },
) => Promise<string>;

/** Passes a stream on, with its last bytes replaced by the digest of all the others. */
async function* endingInDigest(bytes: AsyncIterable<Buffer | string>): AsyncGenerator<Buffer> {
  const hash = createHash("sha256");
  let held = Buffer.alloc(0);
  for await (const chunk of bytes) {
    const joined = Buffer.concat([held, chunk as Buffer]);
    const passed = joined.subarray(0, Math.max(0, joined.length - DIGEST_LENGTH));
    held = joined.subarray(passed.length);
    hash.update(passed);
    yield passed;
  }
  yield Buffer.from(hash.digest("hex"));
}

/** Writes a backup, whose members `fill` adds. If anything fails, it never gets its trailer. */
export async function writeArchive(
  output: Writable,
  fill: (add: AddMember) => Promise<Contents>,
  stopping?: AbortSignal,
): Promise<Contents> {
  const failure = new AbortController();
  const signal = stopping ? AbortSignal.any([stopping, failure.signal]) : failure.signal;
  const zip = new ZipFile().on("error", (error) => failure.abort(error));
  const written = pipeline(zip.outputStream, endingInDigest, output, { signal }).catch(
    (error: unknown) => failure.abort(error),
  );
  const members: Member[] = [];

  const add: AddMember = async (name, bytes, { compress } = { compress: true }) => {
    const hash = createHash("sha256");
    async function* hashed(): AsyncGenerator<Buffer> {
      for await (const chunk of bytes) {
        hash.update(chunk);
        yield chunk;
      }
    }
    const member = new PassThrough();
    zip.addReadStream(member, name, { mode: 0o100600, compressionLevel: compress ? QUICK : 0 });
    await Promise.all([pipeline(hashed, member, { signal }), finished(member, { signal })]);
    const sha256 = hash.digest("hex");
    members.push({ name, sha256 });
    return sha256;
  };

  try {
    await add(NOTICE, [Buffer.from(NOTICE_TEXT)]);
    const contents = await fill(add);
    await add(MANIFEST, [Buffer.from(JSON.stringify({ ...contents, members }, null, 1))]);
    zip.end({ forceZip64Format: false, comment: TRAILER + "0".repeat(DIGEST_LENGTH) });
    await written;
    signal.throwIfAborted();
    return contents;
  } catch (error) {
    failure.abort(error);
    await written;
    // The first failure is the cause of the others.
    throw signal.reason;
  }
}
