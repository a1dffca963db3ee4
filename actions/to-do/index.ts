import type { Handlers } from "#actions/common";
import { reminderJobs } from "#actions/reminders";
import { assignToDo } from "./assign.ts";
import { dueItems } from "./due-items.ts";
import { exportRoutes } from "./export.ts";
import { listOpenFixes } from "./list-fixes.ts";
import { toDoOwners } from "./owners.ts";
import { rescheduleToDo } from "./reschedule.ts";

export { listOpenFixes } from "./list-fixes.ts";

export const handlers = {
  actions: { assignToDo, rescheduleToDo, toDoOwners },
  jobs: [listOpenFixes, ...reminderJobs(dueItems)],
  routes: [exportRoutes],
} satisfies Handlers;
