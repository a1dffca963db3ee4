import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Outbox, STALL_MS, type Wire } from "./outbox.ts";

const LARGE = "x".repeat(300 * 1024);

/** A client that reads only when told to. */
class SlowWire implements Wire {
  readonly read: string[] = [];
  readonly terminate = vi.fn();
  private readonly unread: [string, () => void][] = [];

  get bufferedAmount() {
    return this.unread.reduce((sum, [message]) => sum + message.length, 0);
  }

  send(message: string, onWritten: () => void) {
    this.unread.push([message, onWritten]);
  }

  readOne() {
    const [message, onWritten] = this.unread.shift() ?? [];
    if (message) this.read.push(message.slice(0, 10));
    onWritten?.();
  }

  readAll() {
    while (this.unread.length > 0) this.readOne();
  }
}

function behind() {
  const wire = new SlowWire();
  const outbox = new Outbox(wire);
  outbox.send(LARGE);
  return { wire, outbox };
}

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

test("a client that is behind gets each subscription's latest result, and all else in order", () => {
  const { wire, outbox } = behind();
  outbox.send("a1", "a");
  outbox.send("reply");
  outbox.send("b1", "b");
  outbox.send("a2", "a");
  outbox.send("complete");
  outbox.withdraw("b");
  wire.readAll();
  expect(wire.read.slice(1)).toEqual(["a2", "reply", "complete"]);
  vi.advanceTimersByTime(2 * STALL_MS);
  expect(wire.terminate).not.toHaveBeenCalled();
});

test("a client is dropped once it stops reading, and not while it is only slow", () => {
  const { wire, outbox } = behind();
  for (const key of ["a", "b", "c"]) outbox.send(LARGE, key);
  vi.advanceTimersByTime(STALL_MS - 1);
  wire.readOne();
  vi.advanceTimersByTime(STALL_MS - 1);
  expect(wire.terminate).not.toHaveBeenCalled();
  vi.advanceTimersByTime(1);
  expect(wire.terminate).toHaveBeenCalledOnce();
});

test("a client is dropped at once when too much is waiting for it", () => {
  const { wire, outbox } = behind();
  for (let count = 0; count < 1000; count += 1) outbox.send(LARGE, "one subscription");
  expect(wire.terminate).not.toHaveBeenCalled();
  for (let count = 0; count < 220; count += 1) outbox.send(LARGE);
  expect(wire.terminate).toHaveBeenCalledOnce();
});
