import { type InflateRaw, inflateRawSync } from "node:zlib";

const ENTRY_SIGNATURE = Buffer.from("PK\x03\x04", "latin1");
const HEADER_BYTES = 30;
const DEFLATED = 8;
const SIZE_IS_ELSEWHERE = 0xffffffff;

/** Gives how much a compressed stream holds, and how long it is. Throws past `most`. */
function inflate(bytes: Buffer, most: number): { size: number; length: number } {
  const result: unknown = inflateRawSync(bytes, { info: true, maxOutputLength: most + 1 });
  const { buffer, engine } = result as { buffer: Buffer; engine: InflateRaw };
  return { size: buffer.length, length: engine.bytesWritten };
}

/**
 * Whether a zip archive unpacks to more than `limit` bytes. Each entry counts for the greater of
 * its stated size, which the reader allocates, and its real one. Throws if the archive is damaged.
 */
export function unpacksPast(zip: Buffer, limit: number): boolean {
  let left = limit;
  let at = zip.indexOf(ENTRY_SIGNATURE);
  while (at >= 0 && left >= 0) {
    const stated = zip.readUInt32LE(at + 22);
    const start = at + HEADER_BYTES + zip.readUInt16LE(at + 26) + zip.readUInt16LE(at + 28);
    let real = { size: 0, length: 0 };
    try {
      if (zip.readUInt16LE(at + 8) === DEFLATED) real = inflate(zip.subarray(start), left);
    } catch (error) {
      if (error instanceof RangeError) return true;
      throw error;
    }
    // Even an empty entry costs something, which bounds how many there can be.
    left -= Math.max(real.size, stated === SIZE_IS_ELSEWHERE ? 0 : stated, 16_384);
    at = zip.indexOf(ENTRY_SIGNATURE, start + real.length);
  }
  return left < 0;
}
