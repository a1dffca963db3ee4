import { createHash, randomBytes } from "node:crypto";

/** An unguessable string that is safe in a URL. */
export function randomToken(bytes = 32): string {
  return randomBytes(bytes).toString("base64url");
}

export function isTokenShaped(text: string): boolean {
  return /^[\w-]{16,100}$/.test(text);
}

export function sha256(content: string | Buffer): string {
  return createHash("sha256").update(content).digest("hex");
}
