import { expect, test } from "vitest";
import { addEndpointInput } from "./inputs.ts";

const GOOD = {
  name: "Service desk",
  url: " https://desk.example.com/hooks?team=1 ",
  events: ["readiness.changed"],
  isEnabled: true,
};

test("an address is trimmed", () => {
  expect(addEndpointInput.validateSync(GOOD).url).toBe(GOOD.url.trim());
});

test.each([
  [{ url: "desk.example.com" }, "Enter a full address"],
  [{ url: "ftp://desk.example.com" }, "Enter a full address"],
  [{ url: "https://desk.example.com/a b" }, "Enter a full address"],
  [{ url: "https://desk.example.com:99999/" }, "Enter a full address"],
  [{ url: "https://desk.example.com:0/" }, "Enter a port"],
  [{ url: "https://me:pass@desk.example.com" }, "user name and password"],
  [{ url: "https://desk.example.com/#" }, "never sent"],
  [{ url: `https://desk.example.com/${"é".repeat(400)}` }, "characters"],
  [{ events: [] }, "Choose at least one event"],
  [{ events: ["endpoint.test"] }, "An event is one of"],
])("bad input %# is refused with its cause", (change, message) => {
  expect(() => addEndpointInput.validateSync({ ...GOOD, ...change })).toThrow(message);
});
