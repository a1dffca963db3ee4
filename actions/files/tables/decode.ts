import { isUtf8 } from "node:buffer";
import { unreadable } from "./layout.ts";

const SNIFFED_BYTES = 2048;

/** NUL is not among these controls, since fixed-width exports pad with it. */
const NOT_TEXT = /^%PDF-|[\cA-\cH]/;

/** UTF-16 with no byte-order mark still shows itself: every other byte of plain text is zero. */
function utf16Order(bytes: Buffer): "utf-16le" | "utf-16be" | undefined {
  const mark = bytes.subarray(0, 2).toString("hex");
  if (mark === "fffe") return "utf-16le";
  if (mark === "feff") return "utf-16be";
  const start = bytes.subarray(0, SNIFFED_BYTES);
  const isMostlyZero = (parity: number): boolean =>
    start.filter((byte, index) => byte === 0 && index % 2 === parity).length > start.length / 4;
  if (isMostlyZero(1)) return "utf-16le";
  return isMostlyZero(0) ? "utf-16be" : undefined;
}

function decodeAs(encoding: string, bytes: Buffer): string {
  const decoder = new TextDecoder(encoding);
  // Unless it streams, some Node releases read Windows-1252 as Latin-1, and lose € and ’.
  return decoder.decode(bytes, { stream: true }) + decoder.decode();
}

/** Line by line, because a file that two programs have added to can hold both encodings. */
function decodeMixed(bytes: Buffer): string {
  return bytes.toString("latin1").replace(/[^\r\n]+/g, (line) => {
    if (!/[\x80-\xff]/.test(line)) return line;
    const own = Buffer.from(line, "latin1");
    return decodeAs(isUtf8(own) ? "utf-8" : "windows-1252", own);
  });
}

/** Reads UTF-8 and UTF-16, with or without a byte-order mark, and Windows-1252. */
export function decodeText(bytes: Buffer): string {
  const encoding = utf16Order(bytes) ?? (isUtf8(bytes) ? "utf-8" : undefined);
  const text = encoding ? decodeAs(encoding, bytes) : decodeMixed(bytes);
  if (NOT_TEXT.test(text.slice(0, SNIFFED_BYTES))) {
    throw unreadable("The file is not a table. Save it as CSV or xlsx.");
  }
  return text;
}
