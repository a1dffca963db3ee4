import { type Context, takeLock } from "#actions/common";
import { comparable } from "#domain/courses";

/** Managers choose courses by title, and certificates name them by it. */
export async function titleProblem(
  { tx }: Context,
  title: string,
  courseId?: string,
): Promise<string | undefined> {
  await takeLock({ tx }, `course title ${comparable(title)}`);
  const versions = await tx
    .selectFrom("course_version")
    .select(["course_id", "title"])
    .where("state", "<>", "RETIRED")
    .execute();
  const clash = versions.find(
    (each) => each.course_id !== courseId && comparable(each.title) === comparable(title),
  );
  return clash && `Another course is called "${clash.title}".`;
}
