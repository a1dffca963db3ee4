import assert from "node:assert/strict";
import { MAX_FILES_PER_QUESTION } from "#domain/files";
import { assessmentAt } from "../../../support/assessments.ts";
import { type Sender, bodyOf } from "../sender.ts";
import type { Writer } from "./writer.ts";

const textOf = (name: string) => `${name}\n`.repeat(20_000);

/** Keeps a question's files at their limit, and reads the oldest back before removing it. */
export async function evidence(sender: Sender): Promise<Writer> {
  const assessment = await assessmentAt("started");
  const { customer } = assessment.tenant;
  const { api } = customer;
  const kept: string[] = [];
  let count = 0;

  const listed = () => api.rows<{ id: string; name: string }>("file", assessment.where, "id name");

  /** Gives the file's id, having checked that just the acknowledged files are there. */
  async function readBack(name: string): Promise<string> {
    const files = await listed();
    assert.deepEqual(files.map((file) => file.name).sort(), kept.toSorted());
    const id = files.find((file) => file.name === name)?.id ?? "";
    const reply = await api.fetch(`/api/files/${id}`);
    if (!reply.ok) throw new Error(`${name} could not be read (${reply.status}).`);
    assert.ok((await reply.text()) === textOf(name), `${name} has changed.`);
    return id;
  }

  async function removeOldest(): Promise<void> {
    const fileId = await sender.read(() => readBack(kept[0] ?? ""));
    await sender.write({
      send: () => assessment.act(customer, "removeEvidence", { fileId }),
      isRepeat: ({ code }) => code === "not-found",
    });
    kept.shift();
  }

  return {
    restMs: 20,
    async step() {
      if (kept.length === MAX_FILES_PER_QUESTION) await removeOldest();
      const name = `Register ${(count += 1)}.txt`;
      await sender.write({
        send: () => bodyOf(api.upload(assessment.id, "A7.8", name, Buffer.from(textOf(name)))),
        hasLanded: async () => (await listed()).some((file) => file.name === name),
      });
      kept.push(name);
    },
    async verify() {
      for (const name of kept) await readBack(name);
    },
  };
}
