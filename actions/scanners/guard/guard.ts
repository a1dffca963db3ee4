import { Refusal } from "#domain/common";
import { type PortRange, includesPort, mergePorts } from "#domain/scanners";
import {
  type Address,
  type Network,
  canonicalHost,
  isInternal,
  isWithin,
  parseAddress,
  reservedKindOf,
} from "./addresses.ts";

export interface Allowance {
  network: Network;
  ports: PortRange[];
}

/** Each gives an empty list for a name that has no such record. */
export interface Resolver {
  addresses(name: string): Promise<string[]>;
  texts(name: string): Promise<string[]>;
}

/** Each has allowances of its own: a network opened to scans is not opened to posts. */
export type Purpose = "scans" | "webhooks";

/** Decides what the portal may connect to on a user's word. */
export interface Guard {
  /** Scans, unless given. */
  purpose?: Purpose;
  /** Only allowed ranges can be reached, and no name is looked up. */
  isClosed: boolean;
  allowances: Allowance[];
  resolver: Resolver;
}

/** Somewhere that has passed the guard. Connect to `address`, and never look `host` up again. */
export interface Destination {
  host: string;
  address: string;
  /** In an allowed range, the only ports that may be touched. */
  onlyPorts?: PortRange[];
}

const WORDS = {
  scans: {
    verb: "scan",
    done: "scanned",
    onlyAllowed: "This portal scans only the addresses that its operator has allowed",
  },
  webhooks: {
    verb: "call",
    done: "called",
    onlyAllowed: "This portal calls only the loopback addresses that its operator has allowed",
  },
};

function wordsOf({ purpose = "scans" }: Guard): (typeof WORDS)[Purpose] {
  return WORDS[purpose];
}

function refusal(message: string): Refusal {
  return new Refusal(message, "invalid-input");
}

export function permitsPort({ onlyPorts }: Pick<Destination, "onlyPorts">, port: number): boolean {
  return !onlyPorts || includesPort(onlyPorts, port);
}

/** However wide an allowance is, it opens no metadata, link-local or reserved address to a post. */
function takesAllowance({ purpose, isClosed }: Guard, address: Address): boolean {
  if (purpose !== "webhooks") return true;
  return isClosed ? address.range() === "loopback" : isInternal(address);
}

function admit(guard: Guard, host: string, address: Address, port?: number): Destination {
  const destination = { host, address: address.toString() };
  const words = wordsOf(guard);
  const allowances = guard.allowances.filter(({ network }) => isWithin(address, network));
  if (allowances.length > 0 && takesAllowance(guard, address)) {
    const onlyPorts = mergePorts(allowances.flatMap(({ ports }) => ports));
    if (port === undefined || includesPort(onlyPorts, port)) return { ...destination, onlyPorts };
    throw refusal(
      `The portal's operator has not allowed port ${port} of ${host} to be ${words.done}.`,
    );
  }
  const kind = reservedKindOf(address);
  // A name's address is not quoted, since that would map the operator's network for anyone.
  const verb = host === destination.address ? "is" : "leads to";
  if (kind) throw refusal(`${host} ${verb} ${kind}, which the portal may not ${words.verb}.`);
  if (guard.isClosed) throw refusal(`${words.onlyAllowed}, and ${host} is not one.`);
  return destination;
}

/** What a host stands for with no lookup: an address, or else a name still to be resolved. */
function readHost(text: string): { host: string; address?: Address } {
  const host = canonicalHost(text);
  if (!host) {
    const zoned = parseAddress(text.replace(/%.*$/, "").replace(/^\[/, ""));
    throw refusal(
      zoned
        ? `${text} names a network interface, which the portal may not scan.`
        : `${text} is not an address or a host name.`,
    );
  }
  const address = parseAddress(host);
  if (address) return { host: address.toString(), address };
  return /(^|\.)localhost$/.test(host) ? { host, address: parseAddress("127.0.0.1") } : { host };
}

/** Whether only a lookup can say where a host leads. */
export function isHostName(text: string): boolean {
  return readHost(text).address === undefined;
}

/** Whether a host is this machine on its face, with no lookup. */
export function isLoopbackAddress(text: string): boolean {
  return readHost(text).address?.range() === "loopback";
}

function refuseLookupIfClosed(guard: Guard, name: string): void {
  if (guard.isClosed)
    throw refusal(`${wordsOf(guard).onlyAllowed}, so it did not look up ${name}.`);
}

/** Throws a `Refusal` for a host that is known to be out of bounds without looking it up. */
export function checkHost(guard: Guard, text: string, port?: number): void {
  const { host, address } = readHost(text);
  if (address) admit(guard, host, address, port);
  else refuseLookupIfClosed(guard, host);
}

/** Looks a name up once, and throws a `Refusal` unless every answer may be reached. */
export async function resolveHost(guard: Guard, text: string, port?: number): Promise<Destination> {
  const { host, address } = readHost(text);
  if (address) return admit(guard, host, address, port);
  refuseLookupIfClosed(guard, host);
  const answers = await guard.resolver.addresses(host).catch(() => {
    throw refusal(`${host} could not be looked up. Try again later.`);
  });
  const destinations = answers.toSorted().map((answer) => {
    const answered = parseAddress(answer);
    if (!answered)
      throw refusal(`${host} leads to an address that the portal may not ${wordsOf(guard).verb}.`);
    return admit(guard, host, answered, port);
  });
  const chosen = destinations.find((each) => !each.address.includes(":")) ?? destinations[0];
  if (!chosen) throw refusal(`${host} has no address in the DNS.`);
  return chosen;
}

/** A name's TXT records. A closed guard throws a `Refusal` instead. */
export async function lookUpTxt(guard: Guard, name: string): Promise<string[]> {
  refuseLookupIfClosed(guard, name);
  return guard.resolver.texts(name).catch(() => {
    throw refusal(`${name} could not be looked up. Try again later.`);
  });
}
