import { expect } from "vitest";
import { assessmentAt } from "../../../support/assessments.ts";
import type { Sender } from "../sender.ts";
import type { Writer } from "./writer.ts";

const SAVE = `mutation ($id: uuid!, $answer: jsonb!, $version: Int!) {
  update_ce_project_answer_by_pk(pk_columns: { id: $id }, _set: { answer: $answer, version: $version }) { id }
}`;

/** Each save builds on the last one's version, so one that was lost has the next refused. */
export async function answers(sender: Sender): Promise<Writer> {
  const assessment = await assessmentAt("started");
  const { api } = assessment.tenant.customer;
  const { id, version, answer } = await assessment.answerRow("A7.1");
  let saved = { version, answer };
  return {
    restMs: 20,
    async step() {
      const next = { version: saved.version + 1, answer: { text: `Draft ${saved.version}` } };
      await sender.write({
        send: () => api.graphql(SAVE, { id, ...next }),
        async isRepeat() {
          const [stored] = await api.rows("ce_project_answer", { id: { _eq: id } }, "version");
          return stored?.version === next.version;
        },
      });
      saved = next;
    },
    async verify() {
      expect(await assessment.answerRow("A7.1")).toMatchObject(saved);
    },
  };
}
