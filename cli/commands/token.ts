import path from "node:path";
import { issueApiToken } from "#actions";
import { findRunningServer } from "../data-directory.ts";
import { printResult } from "../output.ts";
import { readSettings, tokenSettings } from "../settings.ts";

export async function token(email: string): Promise<void> {
  const { DATA_DIR, DATABASE_URL } = readSettings(tokenSettings);
  const databaseUrl = (await findRunningServer(DATA_DIR))?.databaseUrl ?? DATABASE_URL;
  if (!databaseUrl) {
    throw new Error(
      `No server is running from ${path.resolve(DATA_DIR)}. Start it, or set DATA_DIR to its folder.`,
    );
  }
  printResult(await issueApiToken(databaseUrl, email));
}
