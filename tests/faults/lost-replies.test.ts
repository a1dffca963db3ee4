import { sql as raw } from "kysely";
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from "vitest";
import { type Context, UncertainCommit, outageOf, transact } from "#actions/common";
import { sql } from "../support/database.ts";
import { serviceOnProduct } from "../support/service.ts";
import { ASSESSMENT_PATH, OpenPage } from "./support/open-page.ts";
import { Server } from "./support/server.ts";
import { messagesIn } from "./support/writers/messages.ts";

const server = new Server();
let open: OpenPage;
beforeAll(async () => {
  await server.start();
  open = await OpenPage.open();
});
afterAll(async () => {
  await open?.close();
  await server.remove();
});

test("a message whose reply was lost is posted once, however often it is sent", async () => {
  const { page, assessment } = open;
  await page.goto(`${ASSESSMENT_PATH}/activity`);
  const box = page.getByRole("textbox", { name: "Your message" });
  const send = page.getByRole("button", { name: "Send message" });
  await box.fill("Any news?");
  await page.route("**/v1/graphql", (route) => route.fetch().then(() => route.abort()));
  await send.click();
  await page.getByRole("alert").getByText("We could not reach the server").waitFor();
  await page.unrouteAll({ behavior: "wait" });

  await send.click();
  await expect.poll(() => box.inputValue(), { timeout: 30_000 }).toBe("");
  expect(await messagesIn(assessment.id)).toEqual(["Any news?"]);

  await box.fill("Any news?");
  await send.click();
  await expect.poll(() => messagesIn(assessment.id), { timeout: 30_000 }).toHaveLength(2);
});

test("a page that failed to load during an outage loads by itself afterwards", async () => {
  const { page } = open;
  await page.goto("/home");
  const link = page.getByRole("navigation").getByRole("link", { name: "Cyber Essentials" });
  await link.first().waitFor();
  await page.route("**/v1/graphql", (route) => route.abort());
  await link.first().click();
  await page.getByText("This did not load").first().waitFor();
  await page.unrouteAll();
  await page.getByRole("heading", { name: "Sections" }).waitFor();
});

/** Runs work that has done something outside Postgres, and gives its error and the undoing. */
async function failing(work: (context: Context) => Promise<unknown>) {
  const service = serviceOnProduct();
  onTestFinished(() => service.close());
  const undo = vi.fn(() => Promise.resolve());
  const error = await transact(service.runtime, { cause: "test" }, (context) => {
    context.onRollback(undo);
    return work(context);
  }).catch((thrown: unknown) => thrown);
  return { error, undo };
}

test("a commit that gets no answer undoes nothing, since it may have landed", async () => {
  const { error, undo } = await failing(async ({ tx }) => {
    const { rows } = await raw<{ pid: number }>`select pg_backend_pid() as pid`.execute(tx);
    await sql("select pg_terminate_backend($1, 10000)", [rows[0]?.pid]);
  });
  expect(error).toBeInstanceOf(UncertainCommit);
  expect(outageOf(error)?.message).toContain("Check whether it was saved");
  expect(undo).not.toHaveBeenCalled();
});

test("a connection that is lost before the commit is undone", async () => {
  const { error, undo } = await failing(({ tx }) =>
    raw`select pg_terminate_backend(pg_backend_pid())`.execute(tx),
  );
  expect(outageOf(error)?.message).toContain("The database is not answering");
  expect(undo).toHaveBeenCalledOnce();
});

test("a commit that is refused is undone", async () => {
  const { error, undo } = await failing(({ tx }) =>
    raw`create temp table twice (id int unique deferrable initially deferred);
      insert into twice values (1), (1)`.execute(tx),
  );
  expect(error).toMatchObject({ code: "23505" });
  expect(undo).toHaveBeenCalledOnce();
});
