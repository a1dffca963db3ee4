import { readFile, writeFile } from "node:fs/promises";
import path from "node:path";
import { envFileText } from "../env-file.ts";
import { requireReadable } from "../files.ts";
import { printResult } from "../output.ts";

export interface EnvOptions {
  firmName: string;
  keysFrom?: string;
  output: string;
}

async function keyIn(folder: string, name: string): Promise<string> {
  const file = path.resolve(folder, name);
  requireReadable(file);
  const key = (await readFile(file, "utf8")).trim();
  if (!/^\S{32,}$/.test(key)) throw new Error(`${file} does not hold a key.`);
  return key;
}

async function keysIn(folder: string): Promise<Record<string, string>> {
  return {
    AUDIT_KEY: await keyIn(folder, "audit.key"),
    SECRETS_KEY: await keyIn(folder, "secrets.key"),
  };
}

async function writeNew(file: string, text: string): Promise<void> {
  try {
    await writeFile(file, text, { flag: "wx", mode: 0o600, flush: true });
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    const message =
      code === "EEXIST"
        ? `${file} already exists, and its secrets may be in use, so it was left alone.`
        : `Cannot write ${file} (${code}).`;
    throw new Error(message, { cause: error });
  }
}

export async function env(url: string, { firmName, keysFrom, output }: EnvOptions): Promise<void> {
  const keys = keysFrom === undefined ? undefined : await keysIn(keysFrom);
  const text = envFileText({ url, firmName, keys });
  if (output === "-") return printResult(text.trimEnd());
  const file = path.resolve(output);
  await writeNew(file, text);
  printResult(`Wrote ${file}. Keep a copy of it somewhere safe.`);
}
