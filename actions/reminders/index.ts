import type { Handlers } from "#actions/common";
import { expiringCertificates } from "./expiring-certificates.ts";
import { expiringProjects } from "./expiring-projects.ts";
import { idleProjects } from "./idle-projects.ts";
import { reminderJobs } from "./reminder.ts";
import { renewableCertificates } from "./renewable-certificates.ts";

export { type Occasion, type Reminder, reminderJobs } from "./reminder.ts";

export const handlers = {
  actions: {},
  jobs: [
    ...reminderJobs(idleProjects),
    ...reminderJobs(expiringProjects),
    ...reminderJobs(expiringCertificates),
    ...reminderJobs(renewableCertificates),
  ],
} satisfies Handlers;
