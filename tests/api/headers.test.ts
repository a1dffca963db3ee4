import { expect, test } from "vitest";
import {
  DATA_POLICY,
  RELAY_POLICY,
  SECURITY_HEADERS,
  contentSecurityPolicy,
} from "../../cli/web/content-security-policy.ts";
import { stranger } from "../support/api.ts";

const POLICY = "content-security-policy";
const PAGE_POLICY = contentSecurityPolicy([]);

test.each([
  ["/", PAGE_POLICY],
  ["/console", PAGE_POLICY],
  ["/silent-check-sso.html", RELAY_POLICY],
  ["/realms/gatehouse/protocol/openid-connect/auth", expect.stringContaining("base-uri 'none'")],
  ["/api/settings", DATA_POLICY],
  ["/api/files/missing", DATA_POLICY],
  ["/v1/graphql", DATA_POLICY],
])("%s has its policy and the other headers", async (path, policy: unknown) => {
  const { headers } = await stranger.fetch(path, { headers: { accept: "text/html" } });
  const expected = { ...Object.fromEntries(SECURITY_HEADERS), [POLICY]: policy };
  expect(Object.fromEntries(headers)).toMatchObject(expected);
});

test("a page that has not changed keeps its policy, which would replace the cached one", async () => {
  const first = await stranger.fetch("/", {});
  const known = { "if-none-match": first.headers.get("etag") ?? "", "cache-control": "max-age=0" };
  const again = await stranger.fetch("/", { headers: known });
  expect([again.status, again.headers.get(POLICY)]).toEqual([304, PAGE_POLICY]);
});
