import { randomInt } from "node:crypto";
import type { Server } from "node:net";
import { onLoopback } from "../../seeds/demo/practice-site/servers.ts";
import { allowAt } from "./allowances.ts";

export { servePage } from "../../seeds/demo/practice-site/pages.ts";
export { PRACTICE_SERVERS } from "../../seeds/demo/practice-site/servers.ts";

export const HAS_MANY_LOOPBACKS = process.platform === "linux";

function anyLoopbackAddress() {
  return HAS_MANY_LOOPBACKS ? `127.${randomInt(1, 255)}.${randomInt(256)}.1` : "127.0.0.1";
}

/**
 * A loopback address for one test's servers. A scan tries every allowed port of its address, so
 * tests that shared one would scan each other.
 */
export class TestHost {
  readonly address: string;
  private readonly undoings: (() => Promise<void>)[] = [];

  constructor(address = anyLoopbackAddress()) {
    this.address = address;
  }

  /** Starts a server that the product has not been allowed to scan. */
  async listen(server: Server) {
    const listening = await onLoopback(server, this.address);
    this.undoings.push(() => listening.close());
    return { ...listening, url: `http://${this.address}:${listening.port}/` };
  }

  async allow(server: Server) {
    const listening = await this.listen(server);
    this.undoings.push(await allowAt(this.address, [listening.port]));
    return listening;
  }

  async close() {
    for (const undo of this.undoings.toReversed()) await undo();
  }
}
