// Nothing here connects or asks the DNS: the resolver is a table.
import { expect, test } from "vitest";
import { type Network, parseNetwork } from "#actions/scanners";
import { parsePorts } from "#domain/scanners";
import { type Reach, checkWithoutLookup, destinationOf } from "./reach.ts";

const PUBLIC = "93.184.216.34";
const NAMES: Record<string, string[]> = {
  "desk.example.com": [PUBLIC],
  "inside.example.com": ["10.1.0.5"],
  "both.example.com": [PUBLIC, "10.1.0.5"],
  "local.example.com": ["127.0.0.1"],
};

function reachOf(ranges: string[] = [], isClosed = false): Reach {
  const ports = parsePorts("1-65535") ?? [];
  return {
    guard: {
      purpose: "webhooks",
      isClosed,
      allowances: ranges.map((range) => ({ network: parseNetwork(range) as Network, ports })),
      resolver: {
        addresses: (name) => Promise.resolve(NAMES[name] ?? []),
        texts: () => Promise.resolve([]),
      },
    },
    publicUrl: "https://portal.example.com",
    own: { addresses: ["10.1.0.2"], ports: [3000, 5432] },
  };
}

const check = (url: string, reach = reachOf()) => destinationOf(reach, new URL(url));

test("a public name gives the one address to connect to", async () => {
  expect(await check("https://desk.example.com/hooks")).toEqual({
    host: "desk.example.com",
    address: PUBLIC,
  });
});

test.each([
  ["http://desk.example.com/", "must begin with https://"],
  ["http://127.0.0.1:8000/", "a loopback address, which the portal may not call"],
  ["https://2130706433/", "a loopback address"],
  ["https://[::ffff:10.1.0.5]/", "a private address"],
  ["https://inside.example.com/", "leads to a private address"],
  ["https://both.example.com/", "leads to a private address"],
  ["https://nowhere.example.com/", "has no address"],
  ["https://Portal.example.com.:443/api", "part of this portal"],
])("%s is refused", async (url, message) => {
  await expect(check(url)).rejects.toThrow(message);
});

test.each([
  ["https://169.254.169.254/", "a cloud metadata address"],
  ["https://100.100.100.200/", "a cloud metadata address"],
  ["https://0.0.0.0:3000/", "a reserved address"],
  ["http://10.1.0.5/", "must begin with https://"],
  ["http://localhost:3000/", "part of this portal"],
  ["http://127.9.9.9:5432/", "part of this portal"],
  ["https://10.1.0.2:3000/", "part of this portal"],
  ["https://local.example.com:3000/", "part of this portal"],
])("%s is refused even when everything is allowed", async (url, message) => {
  await expect(check(url, reachOf(["0.0.0.0/0"]))).rejects.toThrow(message);
});

test.each(["http://localhost:8000/", "https://inside.example.com:3000/"])(
  "%s can be allowed",
  async (url) => {
    await expect(check(url, reachOf(["127.0.0.1", "10.1.0.0/24"]))).resolves.toBeDefined();
  },
);

test("a closed portal calls only an allowed loopback address", async () => {
  const closed = reachOf(["0.0.0.0/0"], true);
  await expect(check("http://127.0.0.1:8000/", closed)).resolves.toBeDefined();
  await expect(check("https://10.1.0.5/", closed)).rejects.toThrow("a private address");
  await expect(check(`https://${PUBLIC}/`, closed)).rejects.toThrow("only the loopback");
  await expect(check("https://desk.example.com/", closed)).rejects.toThrow("did not look up");
});

test("with no lookup, a name passes and a bad address does not", () => {
  const checking = (url: string) => () => checkWithoutLookup(reachOf(["127.0.0.1"]), new URL(url));
  expect(checking("https://inside.example.com/")).not.toThrow();
  expect(checking("https://10.1.0.5/")).toThrow("a private address");
  expect(checking("http://localhost:3000/")).toThrow("part of this portal");
});
