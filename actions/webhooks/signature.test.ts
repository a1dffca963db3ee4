import { readFile } from "node:fs/promises";
import { expect, test } from "vitest";
import { newSecret, signedHeaders } from "./signature.ts";

type Verifier = (secret: string, headers: Record<string, string>, body: string) => boolean;

const manual = await readFile(new URL("../../docs/webhooks.md", import.meta.url), "utf8");
const [, example = ""] = /```js\n(.*?)```/s.exec(manual) ?? [];
const { isGenuine } = (await import(
  `data:text/javascript;base64,${Buffer.from(example).toString("base64")}`
)) as { isGenuine: Verifier };

const [current, old] = [newSecret(), newSecret()];
const message = { id: "msg_1", body: '{"name":"Café ☕"}', sentAt: new Date() };

test("it matches the published Standard Webhooks test vector", () => {
  const headers = signedHeaders(["whsec_MfKQ9r8GKYqrTwjUPD8ILPZIo2LaLaSw"], {
    id: "msg_p5jXN8AQM9LWM0D4loKWxJek",
    body: '{"test": 2432232314}',
    sentAt: new Date(1614265330_000),
  });
  expect(headers["webhook-signature"]).toBe("v1,g0hM9SsE+OTPJTGt/tmIKtSyZlE3uFJELVlNIOLJ1OE=");
});

test("the manual's example accepts either secret during a rotation, and no other", () => {
  const headers = signedHeaders([current, old], message);
  const verdicts = [current, old, newSecret()].map((key) => isGenuine(key, headers, message.body));
  expect(verdicts).toEqual([true, true, false]);
});

test("the manual's example refuses a changed, stale or unsigned message", () => {
  const headers = signedHeaders([current], message);
  const stale = signedHeaders([current], { ...message, sentAt: new Date(Date.now() - 301_000) });
  expect(isGenuine(current, headers, `${message.body} `)).toBe(false);
  expect(isGenuine(current, { ...headers, "webhook-id": "msg_2" }, message.body)).toBe(false);
  expect(isGenuine(current, stale, message.body)).toBe(false);
  expect(isGenuine(current, {}, message.body)).toBe(false);
});
