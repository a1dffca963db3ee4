import fc from "fast-check";
import { expect, test } from "vitest";
import { addressesOf } from "./addresses.ts";
import { readTarget } from "./read-target.ts";
import { TARGETED_KINDS, findingHostsOf } from "./target.ts";

const SEEDED = { seed: 20261225, numRuns: 200 };
const FULL_IPV6 = "2001:0db8:0000:0000:0000:0000:0000:0001";

test.each([
  ["192.0.2.10", "address", "192.0.2.10"],
  ["192.0.2.10/32", "address", "192.0.2.10"],
  ["192.0.2.10:8443", "address", "192.0.2.10"],
  ["http://192.0.2.10/24", "address", "192.0.2.10"],
  ["192.0.2.10/login", "address", "192.0.2.10"],
  ["2001:DB8::1", "address", FULL_IPV6],
  ["2001:db8:0:0:0:0:0:1", "address", FULL_IPV6],
  ["https://[2001:db8::1]:443/", "address", FULL_IPV6],
  ["192.0.2.0/24", "range", "192.0.2.0/24"],
  ["192.0.2.21/28", "range", "192.0.2.16/28"],
  ["192.0.2.16/255.255.255.240", "range", "192.0.2.16/28"],
  ["192.0.2.16-192.0.2.31", "range", "192.0.2.16/28"],
  ["192.0.2.5-9", "range", "192.0.2.5-192.0.2.9"],
  ["2001:db8::1-2001:db8::2", "range", `${FULL_IPV6}-${FULL_IPV6.replace(/1$/, "2")}`],
  ["Shop.EXAMPLE.", "domain", "shop.example"],
  ["ftp://files.example:21/pub", "domain", "files.example"],
  ["bücher.example", "domain", "xn--bcher-kva.example"],
  ["1-2.example", "domain", "1-2.example"],
  ["192.0.2.1.example", "domain", "192.0.2.1.example"],
])("external %s is the %s %s", (text, kind, value) => {
  expect(readTarget("external", text)).toMatchObject({ kind, value });
});

test.each([
  ["192.0.2.256", "four numbers from 0 to 255"],
  ["192.0.2", "four numbers"],
  ["192.000.002.010", "leading zeros"],
  ["0xc0.0.2.1", "four numbers"],
  ["http://3221225985", "four numbers"],
  ["2001:db8::1::2", "not a valid IPv6"],
  ["2001:db8::1%eth0", "not a valid IPv6"],
  ["192.0.2.0/23", "up to 256 addresses"],
  ["2001:db8::/64", "up to 256 addresses"],
  ["192.0.2.0/33", "Write a range like"],
  ["192.0.2.0/255.0.255.0", "Write a range like"],
  ["192.0.2.1-2001:db8::1", "Write a range like"],
  ["192.0.2.9-5", "ends before it starts"],
  ["*.shop.example", "wildcard"],
  ["jo@shop.example", "Leave out the @"],
  ["intranet", "full domain name"],
  ["-oN.example", "full domain name"],
  ["a..example", "full domain name"],
  [`${"a".repeat(64)}.example`, "full domain name"],
])("external %s is refused: %s", (text, problem) => {
  expect(readTarget("external", text)).toEqual({ problem: expect.stringContaining(problem) });
});

test.each([
  ["shop.example", "https://shop.example/"],
  ["HTTP://Shop.Example:80/Basket?id=1#top", "http://shop.example/Basket?id=1"],
  ["shop.example:8443/app", "https://shop.example:8443/app"],
  ["192.0.2.1/app", "https://192.0.2.1/app"],
  ["http://[2001:db8::1]:8080", "http://[2001:db8::1]:8080/"],
  ["https://bücher.example/é", "https://xn--bcher-kva.example/%C3%A9"],
])("web %s is %s", (text, value) => {
  expect(readTarget("web", text)).toMatchObject({ kind: "url", value });
});

test.each([
  ["ftp://shop.example", "starts with http"],
  ["javascript:alert(1)", "Enter a web address"],
  ["https://jo:hunter2@shop.example", "Leave out any user name"],
  ["https:///jo:hunter2@shop.example", "Enter a web address"],
  ["shop.example:0", "from 1 to 65535"],
  ["shop.example:65536", "from 1 to 65535"],
  ["192.0.2.0/28", "external scanning project"],
  [`shop.example/${"a".repeat(2000)}`, "up to 2000"],
])("web %.40s is refused: %s", (text, problem) => {
  expect(readTarget("web", text)).toEqual({ problem: expect.stringContaining(problem) });
});

test("a range lists both of its ends, across an octet", () => {
  expect(addressesOf("192.0.2.255-192.0.3.1")).toEqual(["192.0.2.255", "192.0.3.0", "192.0.3.1"]);
});

test("findings name an IPv6 address in its short form", () => {
  expect(findingHostsOf({ kind: "address", value: FULL_IPV6 })).toEqual(["2001:db8::1"]);
});

test("any IPv6 address is stored as eight full groups", () => {
  const isStoredInFull = (text: string) =>
    expect(readTarget("external", text)).toEqual({
      kind: "address",
      value: expect.stringMatching(/^([\da-f]{4}:){7}[\da-f]{4}$/),
    });
  fc.assert(
    fc.property(fc.ipV6(), (text) => void isStoredInFull(text)),
    SEEDED,
  );
});

test.each(TARGETED_KINDS)("whatever %s accepts is plain, and reads back as itself", (kind) => {
  const pieces = [..."./:-@[]%?#\\é。", "192.0.2", "1", "::", "shop", ".example", "http://", "/28"];
  const jumble = fc.array(fc.constantFrom(...pieces), { maxLength: 7 }).map((all) => all.join(""));
  const texts = fc.oneof(jumble, fc.webUrl({ withQueryParameters: true }), fc.ipV4(), fc.string());
  const isStable = (text: string) => {
    const reading = readTarget(kind, text);
    if ("problem" in reading) return;
    expect(reading.value).toMatch(kind === "web" ? /^https?:\/\/[!-~]+$/ : /^[a-z\d][a-z\d.:/-]+$/);
    expect(readTarget(kind, reading.value)).toMatchObject({ value: reading.value });
  };
  fc.assert(fc.property(texts, isStable), SEEDED);
});
