import { expect, onTestFinished, test } from "vitest";
import { folderStore, perform, watchedAdapters } from "#actions";
import { type CallerContext, type Runtime } from "#actions/common";
import { INTEGRATION_KINDS } from "#domain/connections";
import { FakeHubSpot } from "../support/hubspot/fake.ts";
import { product } from "../support/product.ts";
import { connectionTo, reachableQualys } from "../support/qualys/connection.ts";
import { borrowedRuntime } from "../support/service.ts";
import { admin } from "./support/cast.ts";
import { inTrialAs } from "../support/trials.ts";

function inTrial(settings: Partial<Runtime>, work: (context: CallerContext) => Promise<void>) {
  return inTrialAs(admin, work, { ...borrowedRuntime(), ...settings });
}

test("with no account, each kind says so, and the defaults pass their tests", async () => {
  const { integrations } = await admin.api.graphql<{ integrations: { kind: string }[] }>(
    "{ integrations { kind state canTest webhooks { url } } }",
  );
  expect(integrations.map(({ kind }) => kind)).toEqual(INTEGRATION_KINDS);
  expect(integrations).toContainEqual({
    kind: "crm",
    state: "off",
    canTest: false,
    webhooks: [{ url: `${product().url}/api/webhooks/hubspot` }],
  });
  const tested = (kind: string) => admin.api.act("testIntegration", { kind });
  for (const kind of ["files", "sign-in"]) expect((await tested(kind)).worked, kind).toBe(true);
  await expect(tested("payments")).rejects.toThrow("There is no connection to test");
  await expect(tested("fax")).rejects.toThrow("Choose one of sign-in, mail");
});

test("a failed test says why, is kept, and shows no secret", async () => {
  const fake = await new FakeHubSpot().start();
  onTestFinished(() => fake.close());
  const hubspot = { ...fake.settings, accessToken: "hunter2" };
  const write = () => Promise.reject(new Error("smtp://me:pa55@host said no to hunter2"));
  await inTrial({ hubspot, files: { ...folderStore("/nonexistent"), write } }, async (context) => {
    expect(await perform(context, "testIntegration", { kind: "crm" })).toEqual({
      worked: false,
      message: "HubSpot does not accept HUBSPOT_ACCESS_TOKEN.",
    });
    await perform(context, "testIntegration", { kind: "files" });
    const listed = await perform(context, "integrations", {});
    expect(listed.find(({ kind }) => kind === "files")).toMatchObject({
      state: "failing",
      lastError: "smtp://[hidden]@host said no to [hidden]",
    });
  });
});

test("the test of Qualys tries each connection, and names one that fails", async () => {
  const { qualys, stop } = await reachableQualys();
  onTestFinished(stop);
  await inTrial({}, async (context) => {
    for (const [name, wrong] of [["A good one"], ["A bad one", { password: "wrong" }]] as const) {
      await perform(context, "saveQualysConnection", {
        ...connectionTo(qualys.url),
        name,
        ...wrong,
      });
    }
    // Other tests' passwords are under another key, so their servers are never called.
    const { message } = await perform(context, "testIntegration", { kind: "qualys" });
    expect(message).toContain("A bad one: Qualys did not accept the username and password");
    expect(message).not.toContain("A good one");
  });
});

test("the everyday calls of an adapter are noted, and its errors still reach the caller", async () => {
  let fault: Error | undefined = new Error("The disk is full");
  const remove = () => (fault ? Promise.reject(fault) : Promise.resolve());
  await inTrial({ files: { ...folderStore("/nonexistent"), remove } }, async (context) => {
    const { files } = watchedAdapters({ ...context, database: context.tx });
    const noted = () =>
      context.tx
        .selectFrom("integration_status")
        .select(["is_failing", "last_error"])
        .where("id", "=", "files")
        .executeTakeFirst();
    await expect(files.remove("key")).rejects.toBe(fault);
    await expect.poll(noted).toEqual({ is_failing: true, last_error: "The disk is full" });
    fault = undefined;
    await files.remove("key");
    await expect.poll(noted).toEqual({ is_failing: false, last_error: "The disk is full" });
  });
});
