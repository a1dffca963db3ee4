import { countOf } from "#domain/common";
import {
  type Span,
  formatSpan,
  hostOf,
  parseAddress,
  parseSpan,
  parseUrl,
  sizeOf,
} from "./addresses.ts";
import { TARGET_LIMITS, type Target, type TargetedKind } from "./target.ts";

/** A target, with anything about it that the user may not expect, or why the text is not one. */
export type Reading = (Target & { note?: string }) | { problem: string };

const SCHEME = /^([a-z][a-z\d+.-]*):\/\//i;
const LABEL = /^(?!-)[a-z\d-]{1,63}(?<!-)$/;
const TOP_LEVEL = /^(?:[a-z]{2,63}|xn--[a-z\d-]+)$/;
const STARTS_AS_ADDRESS = /^(?:[\d.]+(?:\/[\d.]*$|$|-[\d.]*$|-[\da-f]*:)|[\da-f]*:[\da-f]*:)/i;

const NOT_A_TARGET: Record<TargetedKind, string> = {
  external: "Enter an address, a range or a full domain name, like 192.0.2.10 or example.com",
  web: "Enter a web address, like https://www.example.com",
};

function addressProblem(text: string): string {
  if (text.includes(":")) return "This is not a valid IPv6 address";
  if (/(?:^|\.)0\d/.test(text)) return "Remove the leading zeros, which can be read in two ways";
  return "An IPv4 address is four numbers from 0 to 255, like 192.0.2.10";
}

function spanProblem(span: Span): string | undefined {
  const most = TARGET_LIMITS.addressesInRange;
  if (span.last < span.first) return "This range ends before it starts";
  return sizeOf(span) > most ? `A range can hold up to ${most} addresses. Split it up` : undefined;
}

function readSpan(text: string): Reading {
  const [from = ""] = text.split(/[/-]/);
  const start = parseAddress(from);
  if (!start) return { problem: addressProblem(from) };
  const span = parseSpan(text);
  if (!span) return { problem: "Write a range like 192.0.2.0/28 or 192.0.2.1-192.0.2.9" };
  const problem = spanProblem(span);
  if (problem) return { problem };
  const value = formatSpan(span);
  if (span.first === span.last) return { kind: "address", value };
  const size = countOf(Number(sizeOf(span)), "address", "addresses");
  const note = span.first === start.first ? size : `The whole block of ${size}`;
  return { kind: "range", value, note };
}

function isDomainName(name: string): boolean {
  const labels = name.split(".");
  const isWellFormed = name.length <= 253 && labels.every((label) => LABEL.test(label));
  return isWellFormed && labels.length > 1 && TOP_LEVEL.test(labels.at(-1) ?? "");
}

/** Reads whatever follows a scheme. The URL parser lowers capitals and writes an IDN in ASCII. */
function readLocation(scheme: string, text: string, kind: TargetedKind): URL | string {
  const [authority = ""] = text.split(/[/?#\\]/);
  if (authority.includes("@")) {
    return kind === "web"
      ? "Leave out any user name and password. You can add a login afterwards"
      : "Leave out the @ and what comes before it";
  }
  if (authority.includes("*")) return "A wildcard cannot be scanned. List each name";
  const [, host = "", port] = /^(.*?)(?::(\d+))?$/s.exec(authority) ?? [];
  if (port && (+port < 1 || +port > 65535)) return "A port is a number from 1 to 65535";
  const url = parseUrl(`${scheme}://${text}`);
  if (!url || !host) return /^[\d.]+$/.test(host) ? addressProblem(host) : NOT_A_TARGET[kind];
  // The parser would take "0x7f.1" or "010.0.0.1" for an address that nobody would recognise.
  if (/^[\d.]+$/.test(url.hostname) && url.hostname !== host) return addressProblem(host);
  if (parseAddress(hostOf(url))) return url;
  const name = url.hostname.replace(/\.$/, "");
  if (!isDomainName(name)) return NOT_A_TARGET[kind];
  url.hostname = name;
  return url;
}

function readExternal(text: string): Reading {
  if (STARTS_AS_ADDRESS.test(text)) return readSpan(text.replace(/\/$/, ""));
  const url = readLocation("https", text.replace(SCHEME, ""), "external");
  if (typeof url === "string") return { problem: url };
  const address = parseAddress(hostOf(url));
  const target: Target = address
    ? { kind: "address", value: formatSpan(address) }
    : { kind: "domain", value: url.hostname };
  const saysMore = url.port || url.search || url.pathname !== "/";
  return saysMore ? { ...target, note: "The whole host is scanned, not one port or page" } : target;
}

function readWeb(text: string): Reading {
  const scheme = SCHEME.exec(text)?.[1]?.toLowerCase();
  if (scheme && !["http", "https"].includes(scheme)) {
    return { problem: "A web address starts with http:// or https://" };
  }
  if (parseSpan(text) && !parseAddress(text)) {
    return { problem: "A range belongs in an external scanning project" };
  }
  const url = readLocation(scheme ?? "https", text.replace(SCHEME, ""), "web");
  if (typeof url === "string") return { problem: url };
  // A fragment never reaches the server.
  url.hash = "";
  if (url.href.length > TARGET_LIMITS.urlLength) {
    return { problem: `A web address can have up to ${TARGET_LIMITS.urlLength} characters` };
  }
  return { kind: "url", value: url.href, ...(!scheme && { note: "https:// is assumed" }) };
}

/** Reads one entry into its one spelling, so that equal targets have equal values. */
export function readTarget(kind: TargetedKind, text: string): Reading {
  if (/[\s\p{Cc}]/u.test(text)) return { problem: NOT_A_TARGET[kind] };
  return kind === "web" ? readWeb(text) : readExternal(text);
}
