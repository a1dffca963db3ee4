/** An unbroken run of addresses. One address is a span whose ends are equal. */
export interface Span {
  bits: 32 | 128;
  first: bigint;
  last: bigint;
}

/** No leading zeros, which some programs read as octal and others as decimal. */
const OCTET = /^(?:0|[1-9]\d{0,2})$/;

function single(bits: Span["bits"], parts: number[]): Span {
  const width = BigInt(bits / parts.length);
  const first = parts.reduce((sum, part) => (sum << width) + BigInt(part), 0n);
  return { bits, first, last: first };
}

function parseIpv4(text: string): Span | undefined {
  const octets = text.split(".");
  const isValid = octets.length === 4 && octets.every((part) => OCTET.test(part) && +part < 256);
  return isValid ? single(32, octets.map(Number)) : undefined;
}

export function parseUrl(text: string): URL | undefined {
  try {
    return new URL(text);
  } catch {
    return undefined;
  }
}

/** A URL's host as a target names it: IPv6 has no brackets there. */
export function hostOf(url: URL): string {
  return url.hostname.replace(/^\[|\]$/g, "");
}

function parseIpv6(text: string): Span | undefined {
  if (!/^[\da-f:.]+$/i.test(text)) return undefined;
  const compressed = parseUrl(`http://[${text}]`)?.hostname.slice(1, -1);
  if (!compressed) return undefined;
  const [before = [], after = []] = compressed
    .split("::")
    .map((half) => (half ? half.split(":").map((group) => parseInt(group, 16)) : []));
  const zeros = Array<number>(8 - before.length - after.length).fill(0);
  return single(128, [...before, ...zeros, ...after]);
}

export function parseAddress(text: string): Span | undefined {
  return parseIpv4(text) ?? parseIpv6(text);
}

/** Dotted IPv4, or IPv6 with all eight groups of four digits. */
function formatAddress(bits: Span["bits"], address: bigint): string {
  const digits = address.toString(16).padStart(bits / 4, "0");
  if (bits === 128) return digits.replace(/(.{4})(?!$)/g, "$1:");
  return (digits.match(/../g) ?? []).map((pair) => parseInt(pair, 16)).join(".");
}

/** The length of a prefix that is written as a number or, for IPv4, as a netmask. */
function prefixLength(bits: Span["bits"], text: string): number | undefined {
  if (/^\d{1,3}$/.test(text)) return Number(text) <= bits ? Number(text) : undefined;
  const mask = bits === 32 ? parseIpv4(text)?.first.toString(2).padStart(32, "0") : undefined;
  return mask ? /^(1*)0*$/.exec(mask)?.[1]?.length : undefined;
}

function parseBlock(start: Span, prefix: string): Span | undefined {
  const length = prefixLength(start.bits, prefix);
  if (length === undefined) return undefined;
  const hostMask = (1n << BigInt(start.bits - length)) - 1n;
  return { ...start, first: start.first & ~hostMask, last: start.first | hostMask };
}

/** An address, a CIDR block, "192.0.2.1-192.0.2.9" or "192.0.2.1-9". It may run backwards. */
export function parseSpan(text: string): Span | undefined {
  const [, from = "", separator, rest = ""] = /^([^/-]*)([/-])?(.*)$/s.exec(text) ?? [];
  const start = parseAddress(from);
  if (!start || !separator) return start;
  if (separator === "/") return parseBlock(start, rest);
  const isLastOctet = start.bits === 32 && /^\d+$/.test(rest);
  const end = parseAddress(isLastOctet ? from.replace(/\d+$/, rest) : rest);
  return end?.bits === start.bits ? { ...start, last: end.first } : undefined;
}

export function sizeOf({ first, last }: Span): bigint {
  return last - first + 1n;
}

/** How much of a limit or a subscription a target takes. A name or a web address is one. */
export function addressCount(value: string): number {
  const span = parseSpan(value);
  return span ? Number(sizeOf(span)) : 1;
}

/** The one spelling of a span: an address, or a CIDR block, or else its two ends. */
export function formatSpan(span: Span): string {
  const size = sizeOf(span);
  const first = formatAddress(span.bits, span.first);
  if (size === 1n) return first;
  const hostBits = size.toString(2).length - 1;
  const isBlock = size === 1n << BigInt(hostBits) && span.first % size === 0n;
  if (isBlock) return `${first}/${span.bits - hostBits}`;
  return `${first}-${formatAddress(span.bits, span.last)}`;
}

export function contains(outer: Span, inner: Span): boolean {
  return outer.bits === inner.bits && outer.first <= inner.first && inner.last <= outer.last;
}

/** Each address of a stored address or range. A name has none. */
export function addressesOf(value: string): string[] {
  const span = parseSpan(value);
  if (!span) return [];
  return Array.from({ length: Number(sizeOf(span)) }, (_, offset) =>
    formatAddress(span.bits, span.first + BigInt(offset)),
  );
}
