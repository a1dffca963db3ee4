import type { Action } from "./action.ts";
import type { Routes } from "./http.ts";
import type { Job, LongJob } from "./job.ts";

/** What an area adds to the service. Its index.ts exports one, as `handlers`, to areas.ts. */
export interface Handlers {
  actions: Record<string, Action<unknown, unknown>>;
  jobs?: Job<unknown>[];
  longJobs?: LongJob<unknown>[];
  routes?: Routes[];
}
