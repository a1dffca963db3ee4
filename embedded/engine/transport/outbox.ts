/** Above this, the client is behind, and messages wait here instead. */
const BEHIND_BYTES = 256 * 1024;
const MAX_WAITING_BYTES = 64 * 1024 * 1024;
const MAX_WAITING_MESSAGES = 10_000;
export const STALL_MS = 30_000;

/** The part of a websocket that is written to. */
export interface Wire {
  readonly bufferedAmount: number;
  send(message: string, onWritten: () => void): void;
  terminate(): void;
}

/**
 * What one client has yet to be sent. A subscription's result replaces the one before, so a client
 * that is behind costs one result for each, however many changes it misses.
 */
export class Outbox {
  private readonly wire: Wire;
  private readonly waiting = new Map<string | symbol, string>();
  private waitingBytes = 0;
  private stall?: NodeJS.Timeout;

  constructor(wire: Wire) {
    this.wire = wire;
  }

  /** A message with a key replaces any that is waiting under the same key. */
  send(message: string, key: string | symbol = Symbol()): void {
    if (this.waiting.size === 0 && !this.isBehind) return this.write(message);
    this.waitingBytes += message.length - (this.waiting.get(key)?.length ?? 0);
    this.waiting.set(key, message);
    this.stall ??= setTimeout(() => this.drop(), STALL_MS);
    if (this.waitingBytes > MAX_WAITING_BYTES || this.waiting.size > MAX_WAITING_MESSAGES) {
      this.drop();
    }
  }

  withdraw(key: string | symbol): void {
    this.waitingBytes -= this.waiting.get(key)?.length ?? 0;
    this.waiting.delete(key);
  }

  clear(): void {
    clearTimeout(this.stall);
    this.stall = undefined;
    this.waiting.clear();
    this.waitingBytes = 0;
  }

  private get isBehind(): boolean {
    return this.wire.bufferedAmount > BEHIND_BYTES;
  }

  private write(message: string): void {
    this.wire.send(message, this.catchUp);
  }

  private readonly catchUp = (): void => {
    for (const [key, message] of this.waiting) {
      if (this.isBehind) break;
      this.withdraw(key);
      this.write(message);
    }
    if (this.waiting.size === 0) this.clear();
    else this.stall?.refresh();
  };

  /** With no closing handshake, which would only queue behind what the client is not reading. */
  private drop(): void {
    this.clear();
    this.wire.terminate();
  }
}
