import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { parsePorts } from "#domain/scanners";
import { parseNetwork } from "./addresses.ts";
import { type Guard, checkHost, lookUpTxt, resolveHost } from "./guard.ts";

// Nothing here connects to anything: the guard only reads addresses, and the resolver is a fake.
function guardWith({ answers = [] as string[], allowed = [] as string[], isClosed = false } = {}) {
  const resolver = {
    addresses: vi.fn(() => Promise.resolve(answers)),
    texts: vi.fn(() => Promise.resolve(["a record"])),
  };
  const allowances = allowed.map((line) => {
    const [range = "", ports = ""] = line.split(" ");
    return { network: parseNetwork(range)!, ports: parsePorts(ports)! };
  });
  return { isClosed, allowances, resolver } satisfies Guard;
}

const REFUSED = {
  "a loopback address":
    "127.0.0.1 127.1 2130706433 0177.0.0.1 0x7f.1 0x7f000001 127.0.0.1. ①②⑦.0.0.1 ::1 [::1] " +
    "0:0:0:0:0:0:0:1 ::ffff:127.0.0.1 ::FFFF:7f00:1 localhost LOCALHOST. app.localhost",
  "a private address": "10.0.0.1 012.1 172.31.255.255 192.168.257 fc00::1 ::ffff:a00:1",
  "a link-local address": "169.254.0.1 fe80::1",
  "a cloud metadata address":
    "169.254.169.254 2852039166 0251.0376.0251.0376 ::ffff:a9fe:a9fe fd00:ec2::254 168.63.129.16",
  "a carrier-grade NAT address": "100.64.0.0 100.127.255.255",
  "a multicast address": "224.0.0.1 ff02::1",
  "a reserved address":
    "0 0.0.0.0 :: 255.255.255.255 240.0.0.1 192.0.2.1 198.18.0.1 ::127.0.0.1 ::ffff:0:7f00:1 " +
    "64:ff9b::7f00:1 64:ff9b:1::a00:1 2002:7f00:1:: 2001::1 2001:db8::1 fec0::1",
  "a network interface": "fe80::1%eth0 [fe80::1%25eth0] 2a00::1%1",
  "not an address or a host name": "a@127.0.0.1 127.0.0.1:80 127.0.0.1/8 %31.1 256.0.0.1 08.1",
};

test.each(Object.entries(REFUSED))("refuses %s in any spelling", async (words, hosts) => {
  const guard = guardWith();
  for (const host of hosts.split(" ")) {
    await expect(resolveHost(guard, host), host).rejects.toThrow(words);
  }
  expect(guard.resolver.addresses).not.toHaveBeenCalled();
});

test("every spelling of an IPv4 address gets the same verdict", async () => {
  const verdict = (host: string) => resolveHost(guardWith(), host).catch(String);
  const first = fc.oneof(fc.nat(255), fc.constantFrom(10, 100, 127, 169, 172, 192));
  const byte = fc.nat(255);
  const property = fc.asyncProperty(first, byte, byte, byte, async (...bytes) => {
    const dotted = bytes.join(".");
    const whole = bytes.reduce((sum, each) => sum * 256 + each);
    const spellings = [
      String(whole),
      `0x${whole.toString(16)}`,
      bytes.map((each) => `0${each.toString(8)}`).join("."),
      `${bytes[0]}.${whole % 2 ** 24}`,
      `::ffff:${dotted}`,
    ];
    for (const host of spellings) expect(await verdict(host)).toEqual(await verdict(dotted));
  });
  await fc.assert(property, { seed: 1, numRuns: 60 });
});

test("a name is looked up once, and pinned to an IPv4 answer", async () => {
  const guard = guardWith({ answers: ["2a00::1", "81.0.0.2", "81.0.0.1"] });
  expect(await resolveHost(guard, "Shop.Example.")).toEqual({
    host: "shop.example",
    address: "81.0.0.1",
  });
  expect(guard.resolver.addresses.mock.calls).toEqual([["shop.example"]]);
});

test("one bad answer refuses a name, without giving the address away", async () => {
  const guard = guardWith({ answers: ["81.0.0.1", "::ffff:10.0.0.9"] });
  await expect(resolveHost(guard, "shop.example")).rejects.toThrow(
    /^shop.example leads to a private address, which the portal may not scan.$/,
  );
  await expect(resolveHost(guardWith(), "shop.example")).rejects.toThrow("has no address");
});

test("an allowance opens its range on its own ports only", async () => {
  const guard = guardWith({ allowed: ["10.1.0.0/16 80,443", "10.1.2.3 81"] });
  expect((await resolveHost(guard, "10.1.2.3")).onlyPorts).toEqual([
    [80, 81],
    [443, 443],
  ]);
  await expect(resolveHost(guard, "10.1.2.4", 81)).rejects.toThrow("not allowed port 81");
  await expect(resolveHost(guard, "10.2.0.1", 80)).rejects.toThrow("a private address");
});

test("a closed guard admits only allowances, and looks nothing up", async () => {
  const guard = guardWith({ isClosed: true, allowed: ["127.0.0.1 8000"], answers: ["127.0.0.1"] });
  expect(await resolveHost(guard, "localhost", 8000)).toMatchObject({ address: "127.0.0.1" });
  expect(() => checkHost(guard, "81.0.0.1")).toThrow("is not one");
  expect(() => checkHost(guard, "shop.example")).toThrow("did not look up");
  await expect(resolveHost(guard, "shop.example")).rejects.toThrow("did not look up");
  await expect(lookUpTxt(guard, "shop.example")).rejects.toThrow("did not look up");
  expect(guard.resolver.addresses).not.toHaveBeenCalled();
  expect(guard.resolver.texts).not.toHaveBeenCalled();
});
