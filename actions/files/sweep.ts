import { subHours } from "date-fns/subHours";
import type { Job } from "#actions/common";

/** Longer than any request may last, so that no upload that is merely slow is taken. */
const ABANDONED_AFTER_HOURS = 2;

/** A server that is killed during an upload cannot remove what it had written. */
export const sweepUnfinishedFiles: Job<unknown> = {
  name: "sweep-unfinished-files",
  schedule: "40 3 * * *",
  async run({ files, now }) {
    await files.removeUnfinished?.(subHours(now, ABANDONED_AFTER_HOURS));
  },
};
