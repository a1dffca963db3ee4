import ipaddr from "ipaddr.js";

export type Address = ipaddr.IPv4 | ipaddr.IPv6;
export type Network = [first: Address, bits: number];

/** Where clouds hand out a machine's credentials. Azure's second one looks like a public address. */
const METADATA = ["169.254.169.254", "fd00:ec2::254", "100.100.100.200", "168.63.129.16"];
const GLOBAL_IPV6 = ipaddr.parseCIDR("2000::/3");

const KINDS: Record<string, string> = {
  loopback: "a loopback address",
  private: "a private address",
  uniqueLocal: "a private address",
  linkLocal: "a link-local address",
  carrierGradeNat: "a carrier-grade NAT address",
  multicast: "a multicast address",
};

/** A host as a URL would have it, which turns every spelling of an address into the usual one. */
export function canonicalHost(text: string): string | undefined {
  const bare = text.trim().replace(/^\[(.*)\]$/, "$1");
  if (/[\s/\\?#@%[\]]/.test(bare)) return undefined;
  const url = `http://${bare.includes(":") ? `[${bare}]` : bare}`;
  if (!URL.canParse(url)) return undefined;
  return new URL(url).hostname.replace(/^\[|\]$|\.$/g, "") || undefined;
}

/** Reads decimal, octal, hexadecimal and short forms. An IPv4-mapped address becomes IPv4. */
export function parseAddress(text: string): Address | undefined {
  const host = canonicalHost(text);
  return host && ipaddr.isValid(host) ? ipaddr.process(host) : undefined;
}

function bitsIn(address: Address): number {
  return address.kind() === "ipv4" ? 32 : 128;
}

/** Reads "10.1.0.0/16", or one address. */
export function parseNetwork(text: string): Network | undefined {
  const [, host = "", prefix] = /^([^/]+)(?:\/(\d{1,3}))?$/.exec(text.trim()) ?? [];
  const address = parseAddress(host);
  if (!address) return undefined;
  const bits = prefix === undefined ? bitsIn(address) : Number(prefix);
  if (bits > bitsIn(address)) return undefined;
  const family = address.kind() === "ipv4" ? ipaddr.IPv4 : ipaddr.IPv6;
  return [family.networkAddressFromCIDR(`${address.toString()}/${bits}`), bits];
}

export function isWithin(address: Address, [first, bits]: Network): boolean {
  return address.kind() === first.kind() && address.match(first, bits);
}

/** A machine's own or a local network's, which an operator may have a reason to open. */
export function isInternal(address: Address): boolean {
  const isLocal = ["loopback", "private", "uniqueLocal", "carrierGradeNat"].includes(
    address.range(),
  );
  return isLocal && !METADATA.includes(address.toString());
}

/** Such as "a private address". Undefined for an ordinary address on the internet. */
export function reservedKindOf(address: Address): string | undefined {
  if (METADATA.includes(address.toString())) return "a cloud metadata address";
  const range = address.range();
  const isGlobal = address.kind() === "ipv4" || isWithin(address, GLOBAL_IPV6);
  // NAT64, 6to4 and Teredo count as reserved, since each can carry any IPv4 address inside it.
  return range === "unicast" && isGlobal ? undefined : (KINDS[range] ?? "a reserved address");
}
