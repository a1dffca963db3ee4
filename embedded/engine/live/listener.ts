import pg from "pg";
import { quoteName } from "../common/names.ts";
import { type JsonObject, objectOf, tryParseJson } from "../common/json.ts";
import { CHANNEL } from "./triggers.ts";

const RECONNECT_MS = 250;
const HEARTBEAT_MS = 10_000;

/** A committed write. `keys` lists, by column, the values its rows had before and after. */
export interface Change {
  table: string;
  keys: JsonObject;
}

interface Handlers {
  onChange(change: Change): void;
  /** Listening has resumed after a gap, in which anything may have changed. */
  onResume(): void;
}

/** Keeps one connection listening for the triggers' notifications. */
export class ChangeListener {
  private readonly databaseUrl: string;
  private readonly handlers: Handlers;
  private client?: pg.Client;
  private timer?: NodeJS.Timeout;

  constructor(databaseUrl: string, handlers: Handlers) {
    this.databaseUrl = databaseUrl;
    this.handlers = handlers;
  }

  /** Rejects if this attempt fails, but keeps trying until `close`. */
  async listen(): Promise<void> {
    const client = new pg.Client({
      connectionString: this.databaseUrl,
      application_name: CHANNEL,
      connectionTimeoutMillis: HEARTBEAT_MS,
      query_timeout: HEARTBEAT_MS,
    });
    this.client = client;
    client.on("error", () => this.replace(client));
    client.on("notification", ({ payload }) => this.receive(payload ?? ""));
    try {
      await client.connect();
      await client.query(`listen ${CHANNEL}`);
    } catch (error) {
      this.replace(client);
      throw error;
    }
    if (this.client !== client) return;
    // A connection can die without a word, and would then look like a quiet database.
    this.timer = setInterval(() => {
      client.query("select").catch(() => this.replace(client));
    }, HEARTBEAT_MS);
    this.handlers.onResume();
  }

  async close(): Promise<void> {
    const { client } = this;
    this.client = undefined;
    clearTimeout(this.timer);
    await client?.end();
  }

  private replace(client: pg.Client): void {
    if (this.client !== client) return;
    void this.close();
    // A failed attempt has already scheduled the next one.
    this.timer = setTimeout(() => void this.listen().catch(() => {}), RECONNECT_MS);
  }

  private receive(payload: string): void {
    const { schema, name, keys } = objectOf(tryParseJson(payload));
    if (typeof schema !== "string" || typeof name !== "string") return;
    this.handlers.onChange({ table: quoteName(schema, name), keys: objectOf(keys) });
  }
}
