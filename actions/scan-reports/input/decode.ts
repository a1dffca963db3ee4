import { isUtf8 } from "node:buffer";

/** A file's or a reply's content, in pieces of any size. */
export type Bytes = AsyncIterable<Uint8Array> | Iterable<Uint8Array>;

type Decode = (bytes: Buffer, isLast: boolean) => string;

const SNIFFED_BYTES = 4;

/** In bytes that are read as Latin-1: what could be one UTF-8 character, or else one high byte. */
const HIGH_BYTES =
  /[\xc2-\xdf][\x80-\xbf]|[\xe0-\xef][\x80-\xbf]{2}|[\xf0-\xf4][\x80-\xbf]{3}|[\x80-\xff]/g;

// Unless it streams, some Node releases read Windows-1252 as Latin-1, and lose € and ’.
const windows1252 = new TextDecoder("windows-1252");

/** Character by character, as a scanner may copy a banner's raw bytes into a UTF-8 report. */
function decodeMixed(bytes: Buffer): string {
  if (isUtf8(bytes)) return bytes.toString();
  return bytes.toString("latin1").replace(HIGH_BYTES, (found) => {
    const own = Buffer.from(found, "latin1");
    return isUtf8(own) ? own.toString() : windows1252.decode(own, { stream: true });
  });
}

/** Where a character starts that the next piece may finish. */
function wholeLength(bytes: Buffer): number {
  const tail = bytes.subarray(-3);
  const lead = tail.findLastIndex((byte) => byte >= 0xc0);
  return lead < 0 ? bytes.length : bytes.length - tail.length + lead;
}

function eightBitDecoder(): Decode {
  let carried: Buffer = Buffer.alloc(0);
  return (piece, isLast) => {
    const bytes = carried.length > 0 ? Buffer.concat([carried, piece]) : piece;
    const length = isLast ? bytes.length : wholeLength(bytes);
    carried = bytes.subarray(length);
    return decodeMixed(bytes.subarray(0, length));
  };
}

/** Every report starts in ASCII, so UTF-16 shows itself by its zeros even with no mark. */
function decoderFor(start: Buffer): Decode {
  const hex = start.subarray(0, SNIFFED_BYTES).toString("hex");
  const isLittleEndian = /^(fffe|..00..00)/.test(hex);
  if (!isLittleEndian && !/^(feff|00..00)/.test(hex)) return eightBitDecoder();
  const decoder = new TextDecoder(isLittleEndian ? "utf-16le" : "utf-16be");
  return (bytes, isLast) => decoder.decode(bytes, { stream: !isLast });
}

async function* decodePieces(bytes: Bytes): AsyncGenerator<string> {
  let start = Buffer.alloc(0);
  let decode: Decode | undefined;
  for await (const piece of bytes) {
    if (decode) {
      yield decode(Buffer.from(piece.buffer, piece.byteOffset, piece.length), false);
      continue;
    }
    start = Buffer.concat([start, piece]);
    if (start.length < SNIFFED_BYTES) continue;
    decode = decoderFor(start);
    yield decode(start, false);
  }
  yield decode ? decode(Buffer.alloc(0), true) : decoderFor(start)(start, true);
}

/** Reads UTF-8, UTF-16 and Windows-1252. A byte-order mark and blank lines at the top are dropped. */
export async function* decodeText(bytes: Bytes): AsyncGenerator<string> {
  let hasStarted = false;
  for await (const piece of decodePieces(bytes)) {
    const text: string = hasStarted ? piece : piece.replace(/^[\ufeff \r\n]+/, "");
    hasStarted ||= text !== "";
    if (text) yield text;
  }
}
