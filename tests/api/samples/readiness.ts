import { READINESS_READERS } from "#domain/readiness";
import type { AreaSamples } from "./area.ts";

// The isolation test certifies each client and waits for its jobs, which fill all three tables.
export default {
  reads: [[READINESS_READERS, "readiness readiness_day readiness_change"]],
} satisfies AreaSamples;
