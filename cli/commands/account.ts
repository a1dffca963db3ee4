import path from "node:path";
import { issueOperatorToken, queueSecondFactorReset } from "#actions";
import { findRunningServer } from "../data-directory.ts";
import { requireCurrentDatabase } from "../migrate.ts";
import { printResult } from "../output.ts";
import { readSettings, tokenSettings } from "../settings.ts";

export async function findDatabase(): Promise<string> {
  const { DATA_DIR, DATABASE_URL } = readSettings(tokenSettings);
  const databaseUrl = (await findRunningServer(DATA_DIR))?.databaseUrl ?? DATABASE_URL;
  if (!databaseUrl) {
    throw new Error(
      `No server is running from ${path.resolve(DATA_DIR)}. Start it, or set DATA_DIR to its folder.`,
    );
  }
  await requireCurrentDatabase(databaseUrl);
  return databaseUrl;
}

export async function token(email: string): Promise<void> {
  printResult(await issueOperatorToken(await findDatabase(), email));
}

export async function resetTwoStep(email: string): Promise<void> {
  await queueSecondFactorReset(await findDatabase(), email);
  printResult(`The server will turn off two-step sign-in for ${email} in a moment.`);
}
