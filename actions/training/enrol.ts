import { sendInvitation } from "#actions/accounts";
import { type CallerContext, type Row, defineAction } from "#actions/common";
import { type LiveCourse, findLiveCourse } from "#actions/courses";
import { lockUsage, usageOf } from "#actions/subscriptions";
import { lockOwner } from "#actions/tenancy";
import { type Day, Refusal, refuseIf } from "#domain/common";
import { whyLapsed } from "#domain/subscriptions";
import {
  TRAINING_SERVICE,
  dueDateProblem,
  enrolInput,
  readPastedPeople,
  seatProblem,
  seatsLeft,
} from "#domain/training";
import { inviteLearners, sortPasted } from "./new-learners.ts";
import { tellEnrolled } from "./news.ts";

async function loadCourses(context: CallerContext, ids: string[]): Promise<LiveCourse[]> {
  const courses: LiveCourse[] = [];
  for (const id of new Set(ids)) {
    const course = await findLiveCourse(context, id);
    if (!course) throw new Refusal("Course not found.", "not-found");
    if (course.isWithdrawn) throw new Refusal(`“${course.title}” has been withdrawn.`);
    courses.push(course);
  }
  return courses;
}

async function loadMembers(
  { tx }: CallerContext,
  organisationId: string,
  ids: string[],
): Promise<Row<"user">[]> {
  if (ids.length === 0) return [];
  const members = tx
    .selectFrom("membership")
    .select("user_id")
    .where("organisation_id", "=", organisationId);
  const users = await tx
    .selectFrom("user")
    .selectAll()
    .where("id", "in", ids)
    .where("id", "in", members)
    .execute();
  if (users.length < new Set(ids).size) {
    throw new Refusal("One of those people is not a member of this organisation.", "not-found");
  }
  const closed = users.find((user) => user.deactivated_at);
  if (closed) throw new Refusal(`Reactivate ${closed.full_name} first.`);
  return users;
}

async function countUnseated(
  { tx }: CallerContext,
  organisationId: string,
  members: Row<"user">[],
): Promise<number> {
  const rows = await tx
    .selectFrom("training_enrolment")
    .select("user_id")
    .distinct()
    .where("organisation_id", "=", organisationId)
    .where("ended_at", "is", null)
    .execute();
  const seated = new Set(rows.map(({ user_id }) => user_id));
  return members.filter(({ id }) => !seated.has(id)).length;
}

/** Resolves to how many of the courses were new to them. */
async function enrol(
  context: CallerContext,
  userId: string,
  courses: LiveCourse[],
  terms: { organisationId: string; dueOn: Day; repeatsYearly: boolean },
): Promise<number> {
  const { organisationId, dueOn, repeatsYearly } = terms;
  const rows = courses.map(({ courseId }) => ({
    organisation_id: organisationId,
    user_id: userId,
    course_id: courseId,
    due_on: dueOn,
    repeats_yearly: repeatsYearly,
    enrolled_at: context.now,
  }));
  const added = await context.tx
    .insertInto("training_enrolment")
    .values(rows)
    .onConflict((conflict) => conflict.doNothing())
    .returning("course_id")
    .execute();
  const titles = courses
    .filter(({ courseId }) => added.some(({ course_id }) => course_id === courseId))
    .map(({ title }) => title);
  if (titles.length > 0) await tellEnrolled(context, { organisationId, userId, titles, dueOn });
  return titles.length;
}

export const enrolPeople = defineAction(enrolInput, async (context, input) => {
  const owner = await lockOwner(context, input.organisationId, "course");
  const usage = await lockUsage(context, owner.id, TRAINING_SERVICE);
  if (!usage.isActive) refuseIf(whyLapsed(TRAINING_SERVICE));
  refuseIf(dueDateProblem(input.dueOn, context.today));
  const courses = await loadCourses(context, input.courseIds);

  const { people } = readPastedPeople(input.newLearners ?? "");
  const { memberIds, strangers } = await sortPasted(context, owner.id, people);
  const members = await loadMembers(context, owner.id, [...input.userIds, ...memberIds]);
  const newcomers = strangers.length + (await countUnseated(context, owner.id, members));
  if (members.length + strangers.length === 0) {
    throw new Refusal("Choose someone to enrol.", "invalid-input");
  }
  refuseIf(seatProblem(usage, newcomers));

  // Someone who came from an import may never have been given a way in.
  for (const member of members.filter((each) => !each.activated_at && !each.invited_at)) {
    await sendInvitation(context, member, owner);
  }
  const invitedIds = await inviteLearners(context, owner, strangers);
  const userIds = [...members.map(({ id }) => id), ...invitedIds];
  let added = 0;
  for (const userId of userIds) added += await enrol(context, userId, courses, input);
  if (added === 0) throw new Refusal("Everyone chosen is already enrolled in those courses.");
  return {
    added,
    alreadyEnrolled: userIds.length * courses.length - added,
    newLearners: invitedIds.length,
    seatsLeft: seatsLeft(await usageOf(context, owner.id, TRAINING_SERVICE)),
  };
});
