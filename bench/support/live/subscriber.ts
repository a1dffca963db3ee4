import type { Use } from "../page-reads.ts";
import type { Kind, Write, Writer } from "./writer.ts";

export interface Subscription extends Use {
  /** The kind of write that changes its result, if any does. */
  follows?: Kind;
  /** Whether it lists only the most urgent, and so follows only the projects that it began with. */
  isShortList?: boolean;
}

const UUID = /[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}/g;

/** Times the results of one subscription against the writes that it should show, and checks them. */
export class Subscriber {
  readonly subscription: Subscription;
  readonly delaysMs: number[] = [];
  readonly faults: string[] = [];
  latest?: string;
  /** Committed, and not yet shown. */
  awaited: Write[] = [];
  private followed: Set<string>;
  private readonly writer: Writer;
  private readonly tenantIds: Set<string>;

  /** `tenantIds` are the organisations that take part, whose ids must reach nobody else. */
  constructor(subscription: Subscription, writer: Writer, tenantIds: Set<string>) {
    this.subscription = subscription;
    this.writer = writer;
    this.tenantIds = tenantIds;
    this.followed = new Set(subscription.person.reach);
  }

  expect(write: Write): void {
    const isFollowed = this.followed.has(write.tenant.client.id);
    if (isFollowed && write.kind === this.subscription.follows) this.awaited.push(write);
  }

  receive(text: string): void {
    const now = performance.now();
    const shown = this.writer.writesShownIn(text);
    const owners = shown.map(({ tenant }) => tenant.client.id);
    if (this.latest === undefined && this.subscription.isShortList) this.followed = new Set(owners);
    this.latest = text;

    const newest = Math.max(-1, ...shown.map(({ number }) => number));
    for (const { number, committedAt } of this.awaited) {
      if (number <= newest) this.delaysMs.push(now - committedAt);
    }
    this.awaited = this.awaited.filter(({ number }) => number > newest);

    const { reach } = this.subscription.person;
    const named = [...owners, ...(text.match(UUID) ?? []).filter((id) => this.tenantIds.has(id))];
    const foreign = named.find((id) => !reach.includes(id));
    if (foreign) this.fail(`was sent data of another tenant, ${foreign}`);
    if (!text.startsWith('{"data":')) this.fail(`was sent ${text}`);
  }

  fail(what: string): void {
    const { read, person } = this.subscription;
    this.faults.push(`${read.name}, for a ${person.role} of ${person.organisationId}, ${what}`);
  }
}
