import fc from "fast-check";
import { expect, test } from "vitest";
import { addressOf } from "./address.ts";
import { instantOf } from "./dates.ts";
import { plainText, withoutEntities } from "./html.ts";
import { cweOf, linksIn, scoreOf } from "./identifiers.ts";
import { cleanText, withoutSecrets } from "./text.ts";

test.each([
  "1772442000",
  "2026-03-02T09:00:00Z",
  "2026-03-02T06:00:00.000123-03:00",
  "2026-03-02 09:00:00",
  "Mon Mar  2 09:00:00 2026",
  "Mon Mar 02 10:00:00 CET 2026",
  "Mon Mar 02 14:30:00 GMT+05:30 2026",
  "Mon, 02 Mar 2026 04:00:00 -0500",
  "Mar 2, 2026 02:00:00 MST",
  "02 Mar 2026 04:00AM GMT-0500",
  "03/02/2026 at 10:00:00 PM (GMT+1300)",
  "02.03.2026 09:00",
  "2026/3/2 11:00 CEST (UTC +02:00)",
  "lun., 2 mars 2026 09:00:00",
])("%s is nine o'clock UTC", (text) => {
  expect(instantOf(text)?.toISOString()).toBe("2026-03-02T09:00:00.000Z");
});

test.each(["", "N/A", "2026-02-30", "13/13/2026", "Thu, 01 Jan 1970 00:00:00 +0000", "42"])(
  "%j is no date",
  (text) => expect(instantOf(text)).toBeUndefined(),
);

test.each([
  [
    "HTTPS://me:pw@Shop.Example.test:443/a?b#c",
    "shop.example.test",
    443,
    "https://shop.example.test",
  ],
  ["example.test.:8080", "example.test", 8080, "example.test:8080"],
  ["[2001:DB8:0::40]:81", "2001:db8::40", 81, "[2001:db8::40]:81"],
  ["fe80:0:0:0:0:0:0:1%eth0", "fe80::1", undefined, "[fe80::1]"],
  ["192.168.1.1001:99999", "192.168.1.1001", undefined, "192.168.1.1001"],
])("%s is taken apart", (text, host, port, origin) => {
  expect(addressOf(text)).toMatchObject({ host, port, origin });
});

test.each([
  ["7.5", 7.5],
  ["7,5", 7.5],
  ["75", 7.5],
  ["100", 10],
  ["0", 0],
  ["10.5", undefined],
  ["-1", undefined],
  ["-", undefined],
])("the score %j is %s", (text, score) => expect(scoreOf(text)).toBe(score));

test("ZAP's ways of giving no CWE are absent", () => {
  expect(["-1", "0", "79", "CERT #1,CWE #310"].map(cweOf)).toEqual([undefined, undefined, 79, 310]);
});

test("only web links with no login are references", () => {
  const text = "ftp://a.test/ (https://a.test/b), https://me:pw@a.test/ https://a.test/c_(d).";
  expect(linksIn(text)).toEqual(["https://a.test/b", "https://a.test/c_(d)"]);
});

test("HTML keeps its paragraphs, its lists and the tags that it quotes", () => {
  const html = "<P>One &amp; <b>two</b><BR>three<ul><li>a</li><li><script>b</li></ul>1 < 2";
  expect(plainText(html)).toBe("One & two\nthree\n- a\n- <script>b\n\n1 < 2");
  expect(withoutEntities("<b>\t&lt; ?a=1&copy=2")).toBe("<b>\t< ?a=1&copy=2");
});

test.each([
  "Cookie: a=hunter2; b=c",
  "authorization: Basic hunter2",
  "X-Api-Key: hunter2",
  "https://me:hunter2@a.test/",
  "/login?user=me&password=hunter2",
  "JSESSIONID=hunter2; Path=/",
])("the secret in %j is removed", (text) => {
  expect(withoutSecrets(text)).not.toContain("hunter2");
});

test("control characters and colours are removed, and line ends made alike", () => {
  expect(cleanText(" \x1b[1ma\0b\r\nc\t😀 ", 100)).toBe("a b\nc\t😀");
});

test("any text is made short enough, and fit for Postgres", () => {
  const unit = fc.constantFrom("a", " ", "\0", "\r", "\ud83d", "\ude00", "😀", "é");
  const isClean = (raw: string, limit: number) => {
    const text = cleanText(raw, limit) ?? "";
    return text.length <= limit && !/[\0\r\p{Cs}]/u.test(text);
  };
  fc.assert(fc.property(fc.string({ unit }), fc.integer({ min: 1, max: 12 }), isClean), {
    seed: 1,
  });
});
