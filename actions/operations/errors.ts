import { defineAction } from "#actions/common";
import { Refusal } from "#domain/common";
import { browserErrorInput, resolveErrorInput, scrubbed } from "#domain/operations";
import { DescribedError } from "./track-errors.ts";

export const reportBrowserError = defineAction(browserErrorInput, ({ onError }, input) => {
  onError(new DescribedError(scrubbed({ ...input, source: "browser" })));
  return Promise.resolve({ received: true });
});

export const resolveError = defineAction(resolveErrorInput, async ({ tx, now }, input) => {
  const changed = await tx
    .updateTable("error_tracking")
    .set({ resolved_at: input.resolved ? now : null })
    .where("id", "=", input.errorId)
    .returning("id as errorId")
    .executeTakeFirst();
  if (!changed) throw new Refusal("This error is no longer listed.", "not-found");
  return changed;
});
