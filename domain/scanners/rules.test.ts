import fc from "fast-check";
import { expect, test } from "vitest";
import type { ReportBatch } from "#domain/findings";
import { exposureOf } from "./exposure.ts";
import {
  EVERY_PORT,
  formatPorts,
  includesPort,
  mergePorts,
  parsePorts,
  withoutPorts,
} from "./ports.ts";
import { weakTlsOf } from "./tls-rules.ts";

const HOST = "shop.example";
const HTTP = "HTTP/1.1 400 Bad Request\r\n";
const checksOf = ({ records }: ReportBatch) => records.map(({ checkId }) => checkId);

function covers({ coverage }: ReportBatch, port: number, check: string) {
  return coverage.some(
    ({ ports, checks }) =>
      includesPort(ports?.ranges ?? [], port) && (checks?.includes(check) ?? true),
  );
}

test("port lists survive being merged, written, read and subtracted from", () => {
  const port = fc.integer({ min: 1, max: 40 });
  const range = fc
    .tuple(port, fc.nat(5))
    .map(([first, more]): [number, number] => [first, first + more]);
  const property = fc.property(
    fc.array(range, { minLength: 1 }),
    fc.array(port),
    port,
    (ranges, taken, one) => {
      const merged = mergePorts(ranges);
      expect(parsePorts(formatPorts(ranges))).toEqual(merged);
      expect(includesPort(withoutPorts(merged, taken), one)).toBe(
        includesPort(ranges, one) && !taken.includes(one),
      );
    },
  );
  fc.assert(property, { seed: 1 });
});

test.each(["", "0", "65536", "9-8", "22,", "-80", "80-", "ssh", "22 --script x"])(
  "%j is not a list of ports",
  (text) => {
    expect(parsePorts(text)).toBeUndefined();
  },
);

test.each([
  [2222, "SSH-2.0-OpenSSH_9.2\r\n", "exposed-ssh"],
  [3389, "", "exposed-rdp"],
  [4000, "RFB 003.008\n", "exposed-vnc"],
  [4000, "\xff\xfd\x18", "exposed-telnet"],
  [4000, "J\0\0\0\n8.0.36\0", "exposed-mysql"],
  [4000, "220 (vsFTPd 3.0.5)\r\n", "exposed-ftp"],
  [5432, "", "exposed-postgres"],
  [9200, HTTP, "exposed-elasticsearch"],
  [3306, HTTP, undefined],
  [25, "220 mail ESMTP\r\n", undefined],
  [443, "\x16\x03\x03", undefined],
])("port %i that says %j raises %s", (port, greeting, check) => {
  const batch = exposureOf(HOST, EVERY_PORT, [{ port, greeting }]);
  expect(checksOf(batch)).toEqual(["open-port", ...(check ? [check] : [])]);
});

test("a port scan covers shut and plain ports, but not TLS checks or a silent port", () => {
  const batch = exposureOf(
    HOST,
    [[1, 1000]],
    [
      { port: 80, greeting: HTTP },
      { port: 443, greeting: "\x15\x03\x01" },
      { port: 900, greeting: "" },
    ],
  );
  const covered = (check: string) =>
    [22, 80, 443, 900, 1001].filter((port) => covers(batch, port, check));
  expect(covered("tls-1.0")).toEqual([22, 80]);
  expect(covered("exposed-ssh")).toEqual([22, 80, 443]);
});

const PLACE = { host: HOST, port: 443 };

test.each([
  ["SSLv3", "offered", ["ssl-3"]],
  ["TLS1", "offered (deprecated)", ["tls-1.0"]],
  ["TLS1_1", "not offered and downgraded to a weaker protocol", []],
  ["cipherlist_EXPORT", "offered", ["broken-ciphers"]],
  ["cert_expirationStatus <cert#2>", "expired", ["certificate-expired"]],
  ["cert_expirationStatus", "expires < 30 days (11)", ["certificate-expiring"]],
  ["cert_chain_of_trust", "failed (self signed).", ["certificate-untrusted"]],
  ["cert_chain_of_trust", "failed (expired).", []],
  ["cert_trust", "certificate does not match supplied URI", ["certificate-name"]],
  ["DNS_CAArecord", "--", []],
])("testssl.sh's %s: %s raises %j", (name, words, checks) => {
  const result = { checked: [name], problems: [{ test: name, words }] };
  expect(checksOf(weakTlsOf(PLACE, true, result))).toEqual(checks);
});

test("an address is not expected to be named in its certificate", () => {
  const problems = [{ test: "cert_trust", words: "certificate does not match supplied URI" }];
  expect(checksOf(weakTlsOf(PLACE, false, { checked: [], problems }))).toEqual([]);
});

test("only the TLS checks that were completed are covered", () => {
  const batch = weakTlsOf(PLACE, true, { checked: ["TLS1", "cipherlist_NULL"], problems: [] });
  expect(batch.coverage.map(({ checks }) => checks)).toEqual([["tls-1.0"]]);
  expect(weakTlsOf(PLACE, true, { checked: [], problems: [] }).coverage).toEqual([]);
});
