import type { FastifyRateLimitStore, FastifyRateLimitStoreCtor } from "@fastify/rate-limit";
import { sql } from "kysely";
import { LRUCache } from "lru-cache";
import { type Database, PREPARED, sha256 } from "#actions/common";

interface Count {
  current: number;
  /** Milliseconds until it starts again. */
  ttl: number;
}

/** What the plugin gives a store for each route. Its own types leave these out. */
interface RouteLimit {
  max: number;
  timeWindow: number;
  routeInfo: { method: string | string[]; url: string };
}

const MOST_REFUSALS_REMEMBERED = 10_000;

async function countRequest(database: Database, id: string, windowMs: number): Promise<Count> {
  const { rows } = await sql<Count>`
    insert into private.request_count as counted (id, used, expires_at)
    values (${id}, 1, now() + ${windowMs}::integer * interval '1 millisecond')
    on conflict (id) do update set
      used = case when counted.expires_at > now() then counted.used + 1 else 1 end,
      expires_at = case
        when counted.expires_at > now() then counted.expires_at else excluded.expires_at
      end
    returning used as current, (extract(epoch from expires_at - now()) * 1000)::integer as ttl
    ${PREPARED}`.execute(database);
  return rows[0] as Count;
}

/** Keeps rate limits in Postgres, so that a second service does not double them. */
export function sharedRequestCounts(database: Database): FastifyRateLimitStoreCtor {
  // A sender that is over its limit stays so until the window ends, so a flood costs no queries.
  const refusedUntil = new LRUCache<string, number>({ max: MOST_REFUSALS_REMEMBERED });

  async function count({ max, timeWindow, routeInfo }: RouteLimit, key: string): Promise<Count> {
    const id = sha256(`${String(routeInfo.method)} ${routeInfo.url} ${key}`);
    const wait = (refusedUntil.get(id) ?? 0) - Date.now();
    if (wait > 0) return { current: max + 1, ttl: wait };
    const counted = await countRequest(database, id, timeWindow);
    if (counted.current > max) refusedUntil.set(id, Date.now() + counted.ttl);
    return counted;
  }

  return class SharedCounts implements FastifyRateLimitStore {
    private readonly limit: RouteLimit;

    constructor(limit: object) {
      this.limit = limit as RouteLimit;
    }

    incr(key: string, done: (error: Error | null, result?: Count) => void): void {
      count(this.limit, key).then((result) => done(null, result), done);
    }

    child(limit: object): FastifyRateLimitStore {
      return new SharedCounts(limit);
    }
  };
}
