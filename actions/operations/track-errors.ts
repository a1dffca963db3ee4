import { sql } from "kysely";
import { type Database, sha256 } from "#actions/common";
import { type Fault, faultOf, kindOf } from "#domain/operations";

/** Each limit is for one source, so that noisy browsers cannot push out the server's faults. */
const KINDS_KEPT = 500;
const NEW_KINDS_PER_WRITE = 20;
const WRITE_EVERY_MS = 1000;

/** An error that is already described. Anything else that is reported is the server's own. */
export class DescribedError extends Error {
  readonly fault: Fault;

  constructor(fault: Fault) {
    super(`${fault.place}: ${fault.message}`);
    this.fault = fault;
    this.stack = `${this.message}\n${fault.stack}`;
  }
}

type Tally = Map<string, Fault & { occurrences: number }>;

async function write(database: Database, tally: Tally): Promise<void> {
  await database
    .insertInto("error_tracking")
    .values([...tally].map(([fingerprint, fault]) => ({ fingerprint, ...fault })))
    .onConflict((conflict) =>
      conflict.column("fingerprint").doUpdateSet((eb) => ({
        place: eb.ref("excluded.place"),
        message: eb.ref("excluded.message"),
        stack: eb.ref("excluded.stack"),
        occurrences: sql`least(error_tracking.occurrences + excluded.occurrences, 1000000000)`,
        last_seen_at: sql`now()`,
        resolved_at: null,
      })),
    )
    .execute();
  await sql`
    delete from error_tracking where id in (
      select id from (
        select id, row_number() over (
          partition by source order by resolved_at is not null, last_seen_at desc
        ) as rank from error_tracking
      ) ranked where rank > ${KINDS_KEPT}
    )`.execute(database);
}

/** Logs each error, and counts it for admins. However many come, it writes once a second. */
export function trackingErrors(
  database: Database,
  log: (error: unknown) => void,
): (error: unknown) => void {
  let tally: Tally = new Map();

  function flush(): void {
    // The database may be the very thing that is failing, and the log has each fault already.
    write(database, tally).catch(() => undefined);
    tally = new Map();
  }

  return (error) => {
    const fault = error instanceof DescribedError ? error.fault : faultOf("server", "", error);
    if (fault.source !== "browser") log(error);
    const fingerprint = sha256(kindOf(fault));
    const counted = tally.get(fingerprint)?.occurrences ?? 0;
    const kinds = [...tally.values()].filter(({ source }) => source === fault.source).length;
    if (counted === 0 && kinds >= NEW_KINDS_PER_WRITE) return;
    if (tally.size === 0) setTimeout(flush, WRITE_EVERY_MS).unref();
    tally.set(fingerprint, { ...fault, occurrences: counted + 1 });
  };
}
