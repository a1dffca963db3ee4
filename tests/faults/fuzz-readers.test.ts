import { afterAll, test } from "vitest";
import { NO_TIMEOUT, fuzz } from "./fuzz/campaign.ts";
import { CappedProcess } from "./fuzz/capped-process.ts";
import { TARGETS } from "./fuzz/fixtures.ts";

const readers = new CappedProcess(new URL("./fuzz/readers.ts", import.meta.url));
afterAll(() => readers.stop());

test.each(TARGETS)(
  "a mutated $name is read or clearly refused",
  (target) => fuzz(readers, target),
  NO_TIMEOUT,
);
