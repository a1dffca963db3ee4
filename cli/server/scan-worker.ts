// A worker that only scans may be on a less trusted host, so it is given no key that it can do without.
import type { CoreOptions } from "#actions";
import type { Runtime } from "#actions/common";
import { REPORT_EVERY_MS, workersOf } from "#actions/operations";
import type { Lifetime } from "./lifetime.ts";

export type Adapters = Omit<CoreOptions, "databaseUrl" | "publicUrl" | "firmName" | "onError">;

function lacking(what: string): () => Promise<never> {
  return () => Promise.reject(new Error(`A worker that only scans has no ${what}.`));
}

export function scanAdapters(secretsKey: string): Adapters {
  const [noFiles, noAccounts] = [lacking("file store"), lacking("identity provider")];
  return {
    secretsKey,
    // Only the general lane seals the audit trail.
    auditKey: "",
    smtp: undefined,
    files: {
      write: noFiles,
      receive: noFiles,
      withLocalCopy: noFiles,
      read: noFiles,
      remove: noFiles,
    },
    identity: {
      issuer: "",
      createAccount: noAccounts,
      deleteAccount: noAccounts,
      setPassword: noAccounts,
      isPassword: noAccounts,
      setSecondFactor: noAccounts,
      setEnabled: noAccounts,
    },
  };
}

/**
 * A scan's mail is queued here and sent by the general lane, so this needs to know whether that lane
 * has a mail server, but not its password. False until one of its workers has said.
 */
export async function learnMailSender(runtime: Runtime): Promise<boolean> {
  const [sender] = await workersOf(runtime.database, "general");
  if (!sender) return false;
  runtime.smtp = sender.mailFrom ? { url: "", from: sender.mailFrom } : undefined;
  return true;
}

export function followMailSender(runtime: Runtime, { signal }: Lifetime): void {
  // During an outage, what was last known still holds.
  const timer = setInterval(
    () => void learnMailSender(runtime).catch(() => undefined),
    REPORT_EVERY_MS,
  );
  signal.addEventListener("abort", () => clearInterval(timer));
}
