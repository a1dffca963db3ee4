import { randomBytes } from "node:crypto";
import { existsSync } from "node:fs";
import { mkdir, readFile, writeFile } from "node:fs/promises";
import path from "node:path";

async function keyInFile(file: string): Promise<string> {
  if (!existsSync(file)) {
    await mkdir(path.dirname(file), { recursive: true, mode: 0o700 });
    await writeFile(file, randomBytes(32).toString("base64url"), { mode: 0o600, flush: true });
  }
  return (await readFile(file, "utf8")).trim();
}

/** The key that seals the audit trail: the setting, or else a file beside the data. */
export async function auditKeyFrom(
  { AUDIT_KEY, DATA_DIR }: { AUDIT_KEY?: string; DATA_DIR: string },
  { create }: { create: boolean },
): Promise<string> {
  if (AUDIT_KEY) return AUDIT_KEY;
  const file = path.resolve(DATA_DIR, "audit.key");
  if (!create && !existsSync(file)) {
    throw new Error(`There is no key at ${file}. Set AUDIT_KEY or DATA_DIR.`);
  }
  return keyInFile(file);
}

/** The key that encrypts stored secrets, found in the same way. */
export async function secretsKeyFrom(settings: {
  SECRETS_KEY?: string;
  DATA_DIR: string;
}): Promise<string> {
  return settings.SECRETS_KEY ?? keyInFile(path.resolve(settings.DATA_DIR, "secrets.key"));
}
