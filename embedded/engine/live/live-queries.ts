import { type ErrorReporter, errorResponse } from "../common/errors.ts";
import { SAFETY_POLL_SECONDS } from "../common/limits.ts";
import type { Session } from "../common/session.ts";
import { Database, type ResultRow, type Values } from "../execute/database.ts";
import { onlyRow } from "../execute/executor.ts";
import { clientError, isConnectionFailure } from "../execute/postgres-errors.ts";
import { parameterValues, type Statement } from "../sql/statement.ts";
import { type Interest, interestsOf } from "./interests.ts";
import { laneReader } from "./lanes.ts";
import { type Change, ChangeListener } from "./listener.ts";
import { LiveQuery, type Outcome, type Subscriber } from "./live-query.ts";
import type { WatchList } from "./watch-list.ts";

/** Pools of their own, so that a wave of refetches cannot hold up requests. */
const POOL_SIZES = { quick: 4, slow: 2 };

interface Shared {
  query: LiveQuery;
  tables: string[];
}

/** All live queries: shares identical ones, and refetches those that a change concerns. */
export class LiveQueries {
  private readonly lanes: { quick: Database; slow: Database };
  private readonly listener: ChangeListener;
  private readonly watchList: WatchList;
  private readonly report: ErrorReporter;
  private readonly shared = new Map<string, Shared>();
  private readonly watchers = new Map<string, Map<LiveQuery, Interest[]>>();

  constructor(databaseUrl: string, watchList: WatchList, report: ErrorReporter) {
    this.lanes = {
      quick: new Database(databaseUrl, POOL_SIZES.quick),
      slow: new Database(databaseUrl, POOL_SIZES.slow),
    };
    this.watchList = watchList;
    this.report = report;
    this.listener = new ChangeListener(databaseUrl, {
      onChange: (change) => this.route(change),
      onResume: () => this.shared.forEach(({ query }) => query.invalidate()),
    });
  }

  start(): Promise<void> {
    return this.listener.listen();
  }

  /** Sends the result now and whenever it changes. Returns how to unsubscribe. */
  subscribe(statement: Statement, session: Session, subscriber: Subscriber): () => void {
    const values = parameterValues(statement, session);
    // The SQL includes the permissions, so callers with the same SQL and values see the same rows.
    const key = JSON.stringify(values) + statement.text;
    const shared = this.shared.get(key) ?? this.watch(statement, values, session);
    this.shared.set(key, shared);
    shared.query.add(subscriber);
    return () => {
      shared.query.remove(subscriber);
      if (!shared.query.isUnwanted) return;
      shared.query.stop();
      this.shared.delete(key);
      for (const table of shared.tables) this.watchers.get(table)?.delete(shared.query);
    };
  }

  async close(): Promise<void> {
    for (const { query } of this.shared.values()) query.stop();
    await Promise.all([this.listener.close(), this.lanes.quick.close(), this.lanes.slow.close()]);
  }

  private watch(statement: Statement, values: Values, session: Session): Shared {
    const read = laneReader(this.lanes, statement, values);
    const query = new LiveQuery(() => this.fetch(read), SAFETY_POLL_SECONDS * 1000);
    const interests = interestsOf(statement, session, this.watchList);
    for (const [table, tests] of interests) {
      const watchers = this.watchers.get(table) ?? new Map<LiveQuery, Interest[]>();
      this.watchers.set(table, watchers.set(query, tests));
    }
    return { query, tables: [...interests.keys()] };
  }

  private route({ table, keys }: Change): void {
    for (const [query, interests] of this.watchers.get(table) ?? []) {
      if (interests.some((matters) => matters(keys))) query.invalidate();
    }
  }

  private async fetch(read: () => Promise<ResultRow[]>): Promise<Outcome | undefined> {
    try {
      return { isError: false, text: onlyRow(await read()).result };
    } catch (error) {
      if (isConnectionFailure(error)) return undefined;
      return { isError: true, text: errorResponse(clientError(error), this.report) };
    }
  }
}
