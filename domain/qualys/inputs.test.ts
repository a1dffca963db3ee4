import { expect, test } from "vitest";
import { qualysConnectionInput, qualysLinkDetails } from "./inputs.ts";
import { QUALYS_PLATFORMS } from "./settings.ts";

const accepts = (field: string, value: string) =>
  qualysConnectionInput.pick([field as "url"]).isValidSync({ [field]: value });

test("a server is a listed platform or a private one", () => {
  const servers = [...Object.values(QUALYS_PLATFORMS), "HTTPS://Qualys.Example:8443/"];
  expect(servers.filter((url) => !accepts("url", url))).toEqual([]);
});

test.each([
  ["url", "http://qualys.example"],
  ["url", "https://user@qualys.example"],
  ["url", "https://qualys.example/api"],
  ["url", "https://qualys.example:99999"],
  ["hostsVersion", "5.0/../2.0"],
  ["agentServerUrl", "https://agents.example/;reboot"],
  ["customerId", "$(reboot)"],
])("%s cannot be %s", (field, value) => {
  expect(accepts(field, value)).toBe(false);
});

test.each([
  ["tag", "Bramley, Fenwick"],
  ["tag", " "],
  ["asset-group", "1-999"],
  ["asset-group", "1,2"],
])("a scope cannot be the %s '%s', which is not just one", (scopeKind, scope) => {
  const schema = qualysLinkDetails.pick(["scopeKind", "scope"]);
  expect(schema.isValidSync({ scopeKind, scope })).toBe(false);
});
