import fc from "fast-check";
import { expect, test } from "vitest";
import { SEEDED } from "../../tests/support/replies.ts";
import { faultOf, kindOf } from "./faults.ts";
import { scrub, subjectOf } from "./scrub.ts";

const ID = "0b0e7c0e-1f6a-4c59-9d43-52a1f0c7e9aa";

test.each([
  ["smtp://bob:p@ss@mail.test:25 refused", "smtp://[hidden]@mail.test:25 refused"],
  ["GET /home?code=1&state=2 failed", "GET /home?[hidden] failed"],
  ["at /home#state=abc", "at /home#[hidden]"],
  ["authorization: Bearer abc.def.ghi", "authorization: Bearer [hidden]"],
  ['{"password":"two words","a":1}', '{"password":[hidden],"a":1}'],
  ["password=hunter2 rejected", "password=[hidden] rejected"],
  ["secret: hunter2", "secret: [hidden]"],
  ["550 <ann.lee@example.com> unknown", "550 <[hidden]@example.com> unknown"],
  ["a\0b\ud800", "ab"],
])("%j becomes %j", (text, expected) => {
  expect(scrub(text, 500)).toBe(expected);
});

test.each([
  "at process.processTicksAndRejections (node:internal/process/task_queues:95:5)",
  "at /assets/AssessmentLayout-BCYvIl0y.js:1:20",
  'violates constraint "owned_by_customer_or_else_partner"',
  "Unexpected token: }",
  `No mail ${ID}`,
])("%j is left alone", (text) => {
  expect(scrub(text, 500)).toBe(text);
});

test("no random token survives in a link", () => {
  const bytes = fc.noBias(fc.uint8Array({ minLength: 16, maxLength: 48 }));
  const encoding = fc.constantFrom("base64url", "hex");
  fc.assert(
    fc.property(bytes, encoding, (random, as) => {
      const link = `https://portal.test/invitation/${Buffer.from(random).toString(as)}`;
      expect(scrub(link, 500)).toBe("https://portal.test/invitation/[hidden]");
    }),
    SEEDED,
  );
});

test("any text comes out within its limit, and storable", () => {
  fc.assert(
    fc.property(fc.string({ unit: "binary", maxLength: 60 }), (text) => {
      expect(scrub(text, 20)).toMatch(/^[^\0\p{Cs}]{0,20}$/u);
    }),
    SEEDED,
  );
});

test("a payload gives up only its ids", () => {
  const payload = { projectId: 7, mailId: ID, token: ID, linkId: "https://portal.test/x", pin: 1 };
  expect(subjectOf(payload)).toBe(`projectId 7, mailId ${ID}`);
  expect(subjectOf(null)).toBe("");
});

test("faults are alike whatever their ids, but not across jobs", () => {
  const kind = (job: string, message: string) => kindOf(faultOf("job", job, new Error(message)));
  expect(kind("send", `No mail ${ID}`)).toBe(kind("send", "No mail 12"));
  expect(kind("send", "No mail")).not.toBe(kind("draw", "No mail"));
});

test("an error with no message is known by its code", () => {
  const refused = Object.assign(new AggregateError([]), { code: "ECONNREFUSED" });
  expect(faultOf("server", "", refused).message).toBe("ECONNREFUSED");
});
