import type { Handlers } from "#actions/common";
import { certificateRoutes } from "./certificate.ts";
import { changeEnrolment, removeEnrolment } from "./change.ts";
import { enrolPeople } from "./enrol.ts";
import { exportRoutes } from "./export.ts";
import { findTrainingRounds, openTrainingRounds } from "./next-round.ts";
import { remindLearner, remindOverdueLearners } from "./remind.ts";
import { trainingReminderJobs } from "./reminders.ts";
import { saveCoursePlace, submitQuiz } from "./take-course.ts";

export { changeEnrolment } from "./change.ts";

export const handlers = {
  actions: {
    enrolPeople,
    changeEnrolment,
    removeEnrolment,
    remindLearner,
    remindOverdueLearners,
    saveCoursePlace,
    submitQuiz,
  },
  jobs: [...trainingReminderJobs, findTrainingRounds, openTrainingRounds],
  routes: [certificateRoutes, exportRoutes],
} satisfies Handlers;
