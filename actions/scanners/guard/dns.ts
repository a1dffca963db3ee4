import dns from "node:dns/promises";
import type { Resolver } from "./guard.ts";

const PATIENCE = { timeout: 3000, tries: 2 };

function noneIfAbsent(error: NodeJS.ErrnoException): never[] {
  if (error.code === dns.NODATA || error.code === dns.NOTFOUND) return [];
  throw error;
}

/** Asks the DNS itself, so that no hosts file or search domain can change what a name means. */
export const dnsResolver: Resolver = {
  async addresses(name) {
    const resolver = new dns.Resolver(PATIENCE);
    const asked = [resolver.resolve4(name), resolver.resolve6(name)];
    return (await Promise.all(asked.map((answer) => answer.catch(noneIfAbsent)))).flat();
  },
  async texts(name) {
    const records = await new dns.Resolver(PATIENCE).resolveTxt(name).catch(noneIfAbsent);
    return records.map((parts) => parts.join(""));
  },
};
