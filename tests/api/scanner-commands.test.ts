import { createServer } from "node:net";
import { expect, onTestFinished, test } from "vitest";
import { expectOneLineFailure, gatehouse, temporaryFolder } from "../cli/helpers.ts";
import { sql } from "../support/database.ts";
import { product } from "../support/product.ts";
import { TestHost } from "../support/scan-servers.ts";
import { uniqueWord } from "../support/tenants.ts";

const allow = (...args: string[]) =>
  gatehouse(["allow", ...args], { DATABASE_URL: product().databaseUrl });

test("the operator allows a range and takes it away, and the trail records both", async () => {
  const host = new TestHost();
  const { port } = await host.listen(createServer());
  onTestFinished(() => host.close());
  const note = uniqueWord();
  const line = `${host.address}/32  ports ${port}  ${note}\n`;
  const [added, refused] = await Promise.all([
    allow("add", `::ffff:${host.address}`, "--ports", `${port}-${port}`, "--note", note),
    allow("add", host.address, "--ports", "all"),
  ]);
  expect(added.stdout).toBe(`Allowed ${line}`);
  expectOneLineFailure(refused, "all is not a list of ports");
  expect((await allow("list")).stdout).toContain(line);
  expect((await allow("remove", host.address, "--ports", `${port}`)).stdout).toBe(
    `Removed ${line}`,
  );

  const entries = await sql(
    `select operation, cause from audit_entry where entity = 'scan_allowance'
     and coalesce(new_values, old_values) ->> 'note' = $1 order by position`,
    [note],
  );
  expect(entries).toEqual(
    ["insert", "delete"].map((operation) => ({ operation, cause: "gatehouse allow" })),
  );
});

test("doctor gives each version, or says what is missing and how to get it", async () => {
  const { databaseUrl: DATABASE_URL } = product();
  const [whole, bare] = await Promise.all([
    gatehouse(["doctor"]),
    gatehouse(["doctor"], { DATABASE_URL, PATH: await temporaryFolder() }),
  ]);
  expect(whole.stdout.match(/^\S+ +found +\d+\.\d+/gm)).toHaveLength(4);
  expect(whole.code).toBe(0);
  expect(bare.stdout).toMatch(/Postgres +found.*\nNmap +missing.*Debian's package is nmap/);
  expect(bare.stderr).toContain("Not ready: Nmap, testssl.sh and Wapiti.");
  expect(bare.code).toBe(1);
});
