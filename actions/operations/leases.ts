import { setTimeout as sleep } from "node:timers/promises";
import type { Job as QueuedJob } from "graphile-worker";
import pg from "pg";
import {
  LEASE_SECONDS,
  freeAbandonedJobs,
  joinScheduleKeepers,
  lockJobs,
  renewLeases,
  unlockJob,
} from "./queue-statements.ts";

const BEAT_MS = 2000;
const QUERY_TIMEOUT_MS = 20_000;
/** Postgres then frees the locks of a worker whose host has vanished. The worker gives up sooner. */
const SILENCE_ALLOWED = "60s";

export interface LeaseOptions {
  databaseUrl: string;
  /** Empty for a worker that keeps no schedules. */
  scheduledTasks: string[];
  onFreed: (count: number) => void;
  onError: (error: unknown) => void;
}

interface Lease {
  job: QueuedJob;
  /** Only a long job has one. An ordinary job's transaction holds its lock, and dies with it. */
  interrupter?: AbortController;
  lockedOn?: pg.Client;
}

/** Shows, on one connection, which jobs this worker is running, and frees those that nobody is. */
export class Leases {
  private readonly options: LeaseOptions;
  private readonly leases = new Set<Lease>();
  private readonly closer = new AbortController();
  private client?: pg.Client;
  private connectedAt = 0;
  private beating?: Promise<void>;
  private turn: Promise<unknown> = Promise.resolve();

  constructor(options: LeaseOptions) {
    this.options = options;
  }

  async open(): Promise<void> {
    await this.inTurn(() => Promise.resolve());
    this.beating = this.beatUntilClosed();
  }

  async close(): Promise<void> {
    this.closer.abort();
    await this.beating;
    await this.turn;
    await this.client?.end();
  }

  /** `interrupter` is aborted if another worker may have been given the job. */
  async hold(
    job: QueuedJob,
    work: () => Promise<void>,
    interrupter?: AbortController,
  ): Promise<void> {
    const lease: Lease = { job, interrupter };
    this.leases.add(lease);
    try {
      if (interrupter) await this.inTurn((client) => this.lockLongJobs(client));
      await work();
    } finally {
      this.leases.delete(lease);
      if (interrupter) void this.unlock(lease);
    }
  }

  private async unlock(lease: Lease): Promise<void> {
    // If this fails the connection is dropped, and the lock with it.
    await this.inTurn(async (client) => {
      if (lease.lockedOn === client) await unlockJob(client, lease.job.id);
    }).catch(() => undefined);
  }

  private async connect(): Promise<pg.Client> {
    const { databaseUrl, scheduledTasks } = this.options;
    const client = new pg.Client({
      connectionString: databaseUrl,
      connectionTimeoutMillis: QUERY_TIMEOUT_MS,
      query_timeout: QUERY_TIMEOUT_MS,
    });
    this.client = client.on("error", () => this.drop(client));
    await client.connect();
    await client.query(`set idle_session_timeout = '${SILENCE_ALLOWED}'`);
    if (scheduledTasks.length > 0) await joinScheduleKeepers(client, scheduledTasks);
    this.connectedAt = Date.now();
    return client;
  }

  private drop(client = this.client): void {
    if (this.client === client) this.client = undefined;
    client?.end().catch(() => undefined);
  }

  /** One use of the connection at a time. After any failure, the next gets a new one. */
  private inTurn(use: (client: pg.Client) => Promise<void>): Promise<void> {
    const used = this.turn.then(async () => use(this.client ?? (await this.connect())));
    this.turn = used.catch(() => this.drop());
    return used;
  }

  private async lockLongJobs(client: pg.Client): Promise<void> {
    const bare = [...this.leases].filter((each) => each.interrupter && each.lockedOn !== client);
    if (bare.length === 0) return;
    const ids = bare.map(({ job }) => job.id);
    await lockJobs(client, ids);
    for (const lease of bare) lease.lockedOn = client;
  }

  private async beat(client: pg.Client): Promise<void> {
    await this.lockLongJobs(client);
    const leases = [...this.leases];
    const jobs = leases.map(({ job }) => job);
    const kept = await renewLeases(client, jobs);
    for (const { job, interrupter } of leases) if (!kept.includes(job.id)) interrupter?.abort();

    // After an outage every lease has lapsed, and live workers need time to come back.
    if (Date.now() - this.connectedAt < LEASE_SECONDS * 1000) return;
    const freed = await freeAbandonedJobs(client);
    if (freed > 0) this.options.onFreed(freed);
  }

  private async beatUntilClosed(): Promise<void> {
    const { signal } = this.closer;
    let isInTouch = true;
    while (await sleep(BEAT_MS, true, { signal }).catch(() => false)) {
      try {
        await this.inTurn((client) => this.beat(client));
        isInTouch = true;
      } catch (error) {
        for (const { interrupter } of this.leases) interrupter?.abort();
        if (isInTouch) this.options.onError(error);
        isInTouch = false;
      }
    }
  }
}
