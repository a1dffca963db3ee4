import { createHash } from "node:crypto";

/** A stream of choices that depends on nothing but its name, so that any case can be made again. */
export class Random {
  private block: Buffer;
  private used = 0;

  constructor(name: string) {
    this.block = createHash("sha512").update(name).digest();
  }

  /** From 0 up to, but not including, `limit`. */
  below(limit: number): number {
    if (this.used === this.block.length) {
      this.block = createHash("sha512").update(this.block).digest();
      this.used = 0;
    }
    const drawn = this.block.readUInt32BE(this.used);
    this.used += 4;
    return Math.floor((drawn / 2 ** 32) * limit);
  }

  oneIn(times: number): boolean {
    return this.below(times) === 0;
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[this.below(items.length)] as Item;
  }
}
