import type { Handlers } from "#actions/common";
import { reminderJobs } from "#actions/reminders";
import { dueSteps } from "./due-steps.ts";
import { exportRoutes } from "./export.ts";
import { roadmapOwners } from "./owners.ts";
import { planRoadmapItem, tickRoadmapItem } from "./plan.ts";

export { planRoadmapItem } from "./plan.ts";
export { publishResult } from "./publish.ts";

export const handlers = {
  actions: { planRoadmapItem, roadmapOwners, tickRoadmapItem },
  jobs: reminderJobs(dueSteps),
  routes: [exportRoutes],
} satisfies Handlers;
