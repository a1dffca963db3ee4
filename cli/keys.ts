import { randomBytes } from "node:crypto";
import { existsSync } from "node:fs";
import { mkdir, readFile, writeFile } from "node:fs/promises";
import path from "node:path";

/** Each key's setting, and the file under DATA_DIR that stands in for it. */
export const KEY_FILES = { AUDIT_KEY: "audit.key", SECRETS_KEY: "secrets.key" } as const;

export type KeyName = keyof typeof KEY_FILES;

type KeySettings = Partial<Record<KeyName, string>> & { DATA_DIR: string };

export async function existingKey(name: KeyName, settings: KeySettings): Promise<string> {
  const given = settings[name];
  if (given) return given;
  const file = path.resolve(settings.DATA_DIR, KEY_FILES[name]);
  if (!existsSync(file)) throw new Error(`There is no key at ${file}. Set ${name} or DATA_DIR.`);
  return (await readFile(file, "utf8")).trim();
}

async function existingOrNewKey(name: KeyName, settings: KeySettings): Promise<string> {
  const file = path.resolve(settings.DATA_DIR, KEY_FILES[name]);
  if (!settings[name] && !existsSync(file)) {
    await mkdir(path.dirname(file), { recursive: true, mode: 0o700 });
    await writeFile(file, randomBytes(32).toString("base64url"), { mode: 0o600, flush: true });
  }
  return existingKey(name, settings);
}

/** The key that seals the audit trail: the setting, or else a file beside the data. */
export function auditKeyFrom(
  settings: KeySettings,
  { create }: { create: boolean },
): Promise<string> {
  return (create ? existingOrNewKey : existingKey)("AUDIT_KEY", settings);
}

/** The key that encrypts stored secrets, found in the same way. */
export function secretsKeyFrom(settings: KeySettings): Promise<string> {
  return existingOrNewKey("SECRETS_KEY", settings);
}
