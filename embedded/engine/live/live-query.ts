/** A root field's JSON, or a whole error response. */
export interface Outcome {
  isError: boolean;
  text: string;
}

export type Subscriber = (outcome: Outcome) => void;

/** Resolves to nothing when the database is out of reach, and never rejects. */
export type Fetch = () => Promise<Outcome | undefined>;

const RETRY_MS = 500;
const MIN_REST_MS = 10;
const MAX_REST_MS = 1000;

/** One statement with one set of values, kept fresh for all who subscribe to it. */
export class LiveQuery {
  private readonly fetch: Fetch;
  private readonly pollMs: number;
  /** What each subscriber was last sent. */
  private readonly subscribers = new Map<Subscriber, Outcome | undefined>();
  private latest?: Outcome;
  private state: "idle" | "fetching" | "resting" | "stopped" = "idle";
  private isStale = false;
  private timer?: NodeJS.Timeout;

  constructor(fetch: Fetch, pollMs: number) {
    this.fetch = fetch;
    this.pollMs = pollMs;
  }

  get isUnwanted(): boolean {
    return this.subscribers.size === 0;
  }

  add(subscriber: Subscriber): void {
    this.subscribers.set(subscriber, undefined);
    if (this.state === "fetching" || this.isStale) return;
    if (this.latest && !this.latest.isError) this.publish();
    else this.invalidate();
  }

  remove(subscriber: Subscriber): void {
    this.subscribers.delete(subscriber);
  }

  /** A fetch under way may have started before the change, so another always follows it. */
  invalidate(): void {
    this.isStale = true;
    if (this.state === "idle") void this.refresh();
  }

  stop(): void {
    this.state = "stopped";
    clearTimeout(this.timer);
  }

  private async refresh(): Promise<void> {
    clearTimeout(this.timer);
    this.state = "fetching";
    this.isStale = false;
    const startedAt = performance.now();
    const outcome = await this.fetch();
    if (this.state !== "fetching") return;
    if (!outcome) {
      this.isStale = true;
      this.rest(RETRY_MS);
      return;
    }
    // Resting as long as the fetch took keeps a busy table from monopolising a connection.
    this.rest(Math.min(Math.max(performance.now() - startedAt, MIN_REST_MS), MAX_REST_MS));
    if (outcome.text !== this.latest?.text) this.latest = outcome;
    this.publish();
  }

  private rest(durationMs: number): void {
    this.state = "resting";
    this.timer = setTimeout(() => {
      this.state = "idle";
      if (this.isStale) void this.refresh();
      else this.schedulePoll();
    }, durationMs);
  }

  /** The clock changes results without a write. The jitter spreads out queries that began together. */
  private schedulePoll(): void {
    this.timer = setTimeout(() => this.invalidate(), this.pollMs * (1 - Math.random() / 3));
  }

  private publish(): void {
    const { latest } = this;
    for (const [subscriber, sent] of this.subscribers) {
      if (!latest || sent === latest) continue;
      this.subscribers.set(subscriber, latest);
      subscriber(latest);
    }
  }
}
