import type { Context } from "#actions/common";
import type { Project } from "#actions/projects";
import { type Day, formatDate } from "#domain/common";
import { type FindingFilter, describeFilter, scansNamedIn } from "#domain/findings";

/** What an export is of, for someone who is sent it without having seen the page. */
export interface Subject {
  firmName: string;
  organisationName: string;
  projectName: string;
  filters: string[];
  lastScannedAt: Date | null;
  today: Day;
}

async function filtersInWords(
  { tx }: Context,
  projectId: number,
  filter: FindingFilter,
): Promise<string[]> {
  const scans = await tx
    .selectFrom("project_scans")
    .select(["number", "name"])
    .where("project_id", "=", projectId)
    .where((where) => where.or(scansNamedIn(filter).map((number) => where("number", "=", number))))
    .execute();
  const fix = await tx
    .selectFrom("vulnerability")
    .select("title")
    .where("project_id", "=", projectId)
    .where("fix_id", "=", filter.fix ?? null)
    .orderBy("title")
    .limit(1)
    .executeTakeFirst();
  const described = describeFilter({ status: "open", ...filter }, { scans, fix: fix?.title });
  return described.map(({ words }) => words);
}

export async function subjectOf(
  context: Context,
  project: Project,
  filter: FindingFilter,
): Promise<Subject> {
  const { lastScannedAt } = await context.tx
    .selectFrom("project_scans")
    .select(({ fn }) => fn.max("scanned_at").as("lastScannedAt"))
    .where("project_id", "=", project.id)
    .where("state", "=", "succeeded")
    .executeTakeFirstOrThrow();
  return {
    firmName: context.firmName,
    organisationName: project.organisationName,
    projectName: project.name,
    filters: await filtersInWords(context, project.id, filter),
    lastScannedAt,
    today: context.today,
  };
}

export function factsOf(subject: Subject): Record<string, string> {
  const { lastScannedAt } = subject;
  return {
    Project: subject.projectName,
    Filters: subject.filters.join("; "),
    "Last scanned": lastScannedAt ? formatDate(lastScannedAt) : "Not scanned yet",
    Exported: formatDate(subject.today),
  };
}
