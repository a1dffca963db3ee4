import { crc32, deflateSync } from "node:zlib";
import type { Api } from "./api.ts";

function chunk(type: string, data: Buffer): Buffer {
  const body = Buffer.concat([Buffer.from(type), data]);
  const framed = Buffer.alloc(body.length + 8);
  framed.writeUInt32BE(data.length);
  body.copy(framed, 4);
  framed.writeUInt32BE(crc32(body), body.length + 4);
  return framed;
}

/** A PNG with an alpha channel. `rows` stands in for its pixels, to make a damaged one. */
export function png(width: number, height: number, rows?: Buffer): Buffer {
  const header = Buffer.from([0, 0, 0, 0, 0, 0, 0, 0, 8, 6, 0, 0, 0]);
  header.writeUInt32BE(width);
  header.writeUInt32BE(height, 4);
  const row = Buffer.concat([Buffer.of(0), Buffer.alloc(width * 4, "0b6b6bff", "hex")]);
  return Buffer.concat([
    Buffer.from("89504e470d0a1a0a", "hex"),
    chunk("IHDR", header),
    chunk("IDAT", deflateSync(rows ?? Buffer.alloc(row.length * height, row))),
    chunk("IEND", Buffer.alloc(0)),
  ]);
}

export function uploadLogo(api: Api, bytes: Buffer): Promise<Response> {
  const headers = { "content-type": "application/octet-stream" };
  return api.fetch("/api/logos", { method: "POST", headers, body: new Uint8Array(bytes) });
}
