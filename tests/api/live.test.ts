import { createClient } from "graphql-ws";
import { expect, onTestFinished, test } from "vitest";
import { WebSocket } from "ws";
import { Api } from "../support/api.ts";
import { sql } from "../support/database.ts";
import { membershipOf } from "../support/organisations.ts";
import { product } from "../support/product.ts";
import { createTenant, createUser } from "../support/tenants.ts";
import { at, auditor, customer } from "./support/cast.ts";

/** Subscribes, and returns a function that waits for the next rows. */
function watch(api: Api, table: string, where: object, fields: string, retryAttempts = 0) {
  const client = createClient({
    url: `${product().url.replace("http", "ws")}/v1/graphql`,
    webSocketImpl: WebSocket,
    connectionParams: { headers: api.headers },
    retryAttempts,
    retryWait: () => Promise.resolve(),
  });
  onTestFinished(() => client.dispose());
  const messages = client.iterate<{ rows: unknown[] }>({
    query: `subscription ($where: ${table}_bool_exp!) { rows: ${table}(where: $where) { ${fields} } }`,
    variables: { where },
  });
  return async () => (await messages.next()).value.data.rows;
}

test("a submission appears in the auditor's queue", async () => {
  const assessment = await at("signed");
  const next = watch(auditor.api, "project", { id: { _eq: assessment.id } }, "stage_id");
  expect(await next()).toEqual([]);
  await assessment.submit();
  expect(await next()).toEqual([{ stage_id: "marking" }]);
});

test("the customer sees marking progress, and the marks only when they are sent", async () => {
  const assessment = await at("claimed");
  const onFirst = { answer_id: { _eq: (await assessment.answerRow("A1.1")).id } };
  const progress = watch(customer.api, "ce_self_assessment", assessment.where, "questions_marked");
  const marks = watch(customer.api, "ce_answer_mark", onFirst, "status");
  expect([await progress(), await marks()]).toEqual([[{ questions_marked: 0 }], []]);

  await assessment.mark("A1.1", "fail");
  expect(await progress()).toEqual([{ questions_marked: 1 }]);
  await assessment.markAndSend({ "A1.1": "passed" });
  expect(await marks()).toEqual([{ status: "passed" }]);
});

test("a message reaches the other side, and not another tenant", async () => {
  const assessment = await at("claimed");
  const next = watch(auditor.api, "project_message", assessment.where, "body");
  expect(await next()).toEqual([]);
  await assessment.say(customer, "Any news?");
  expect(await next()).toEqual([{ body: "Any news?" }]);

  const rival = (await createTenant()).partnerAdmin;
  expect(await watch(rival.api, "project_message", assessment.where, "body")()).toEqual([]);
});

test("a socket with a bad token is closed", async () => {
  await expect(watch(new Api("wrong"), "project", {}, "id")()).rejects.toMatchObject({
    code: 4403,
  });
});

test("a removed member's subscription stops when its socket next reconnects", async () => {
  const leaver = await createUser("customer", customer.organisationId);
  const setTokenLife = (life: string) =>
    sql("update private.api_token set expires_at = now() + $2 where user_id = $1", [
      leaver.id,
      life,
    ]);
  // A socket lasts a minute at most, and no longer than its token seemed to as it opened.
  await setTokenLife("4 seconds");
  const next = watch(leaver.api, "organisation", {}, "id", 1);
  expect(await next()).toEqual([{ id: customer.organisationId }]);
  await setTokenLife("1 day");
  await customer.api.act("removeMember", await membershipOf(leaver));

  await expect(next()).rejects.toMatchObject([{ extensions: { code: "validation-failed" } }]);
});
