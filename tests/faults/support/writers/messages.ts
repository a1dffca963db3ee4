import { randomUUID } from "node:crypto";
import { expect } from "vitest";
import { assessmentAt } from "../../../support/assessments.ts";
import { sql } from "../../../support/database.ts";
import type { Sender } from "../sender.ts";
import { type Writer, expectTold } from "./writer.ts";

const SEND = `mutation ($message: project_message_insert_input!) {
  insert_project_message_one(object: $message) { id }
}`;

export async function messagesIn(projectId: number): Promise<string[]> {
  const query = "select body from project_message where project_id = $1 order by created_at";
  return (await sql<{ body: string }>(query, [projectId])).map(({ body }) => body);
}

/** Each message is announced by a job, so this also keeps the queue busy. */
export async function messages(sender: Sender): Promise<Writer> {
  const { id, tenant } = await assessmentAt("started");
  const sent: string[] = [];
  return {
    restMs: 50,
    async step() {
      const message = { project_id: id, body: `Message ${sent.length}`, send_key: randomUUID() };
      await sender.write({
        send: () => tenant.customer.api.graphql(SEND, { message }),
        isRepeat: (refusal) => refusal.message.includes("message_sent_once"),
      });
      sent.push(message.body);
    },
    async verify() {
      expect(await messagesIn(id)).toEqual(sent);
      await expectTold(tenant.partnerAdmin, "project.message", sent.length);
    },
  };
}
