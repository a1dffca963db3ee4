import pg from "pg";

const DISK_FULL = "53100";
const CONNECTION_CODES = /^(08|57P)/;
/** The driver gives these no code. */
const CONNECTION_MESSAGES = /^Connection terminated|^Client has encountered a connection error/;

/** The database went away while it was committing, so the transaction may or may not have landed. */
export class UncertainCommit extends Error {
  constructor(cause: unknown) {
    super("The database was lost during a commit.", { cause });
  }
}

/** What to tell someone whose request met a fault in the machine, not in the request or the code. */
export interface Outage {
  status: number;
  code: "storage-full" | "unavailable";
  message: string;
}

export function isDiskFull(error: unknown): boolean {
  return error instanceof Error && "code" in error && /^(ENOSPC|EDQUOT)$/.test(String(error.code));
}

/** Whether Postgres heard a statement and said no, as opposed to going away. */
export function isDatabaseRefusal(error: unknown): boolean {
  return error instanceof pg.DatabaseError && !CONNECTION_CODES.test(error.code ?? "");
}

function isDatabaseLost(error: unknown): boolean {
  if (error instanceof pg.DatabaseError) return !isDatabaseRefusal(error);
  if (!(error instanceof Error)) return false;
  return CONNECTION_MESSAGES.test(error.message) || error.message.includes("/.s.PGSQL.");
}

function storageFull(disk: string): Outage {
  const message = `${disk} is full, so nothing was saved. Tell the portal's operator.`;
  return { status: 507, code: "storage-full", message };
}

function unavailable(message: string): Outage {
  return { status: 503, code: "unavailable", message };
}

export function outageOf(error: unknown): Outage | undefined {
  if (isDiskFull(error)) return storageFull("The server's disk for files");
  if (error instanceof pg.DatabaseError && error.code === DISK_FULL) {
    return storageFull("The database's disk");
  }
  if (error instanceof UncertainCommit) {
    return unavailable(
      "The database stopped answering while this was being saved. " +
        "Check whether it was saved before you try again.",
    );
  }
  return isDatabaseLost(error)
    ? unavailable("The database is not answering. Try again in a minute.")
    : undefined;
}
