import { addEntry } from "#actions/audit";
import {
  CSV_TYPE,
  type CallerContext,
  type Routes,
  csvFile,
  sendDownload,
  transact,
} from "#actions/common";
import { readProject } from "#actions/projects";
import { type StoredTopic, loadAttempt, loadTopics } from "#actions/security-assessment";
import { type Day, Refusal, formatDate } from "#domain/common";
import { projectInput } from "#domain/projects";
import { EFFORTS } from "#domain/question-sets";
import { PRIORITY_LOOKS, helpWords } from "#domain/security-assessment";
import {
  type RoadmapFilter,
  STEP_STATES,
  matchesFilter,
  roadmapExportPath,
  roadmapFilter,
  stepState,
} from "#domain/security-results";
import { RESULT_READERS } from "#domain/tenancy";
import { type Item, loadItems } from "./items.ts";

interface Line extends Item {
  topic: StoredTopic;
}

const COLUMNS: Record<string, (line: Line, today: Day) => string | number | null> = {
  Step: (line) => line.position,
  Action: (line) => line.action,
  Category: ({ topic }) => topic.categoryName,
  Topic: ({ topic }) => topic.name,
  Priority: (line) => PRIORITY_LOOKS[line.priority].label,
  Effort: ({ topic }) => EFFORTS[topic.effort].label,
  Score: ({ topic }) => topic.score,
  "Points to gain": (line) => line.points,
  Status: (line, today) => STEP_STATES[stepState(line, today)].label,
  Owner: (line) => line.owner_name,
  Due: (line) => line.due_on && formatDate(line.due_on),
  "Ticked off on": (line) => line.done_at && formatDate(line.done_at),
  "Ticked off by": (line) => line.done_by_name,
  Recommendation: ({ topic }) => topic.recommendation,
  "What helps": ({ topic }) => helpWords(topic).join("; "),
  Answers: ({ topic }) => topic.answers.map((each) => `${each.question} ${each.answer}`).join("\n"),
  "Auditor's feedback": ({ topic }) => topic.feedback,
  "Auditor's suggestions": ({ topic }) => topic.suggestions,
};

async function roadmapAsCsv(
  context: CallerContext,
  projectId: number,
  filter: RoadmapFilter,
): Promise<Buffer> {
  const { project, state } = await loadAttempt(context, await readProject(context, projectId));
  if (state.stage !== "scored") {
    throw new Refusal("There is no roadmap until this assessment has been scored.");
  }
  const topics = await loadTopics(context, project);
  const lines = (await loadItems(context, project.id))
    .flatMap((item) => {
      const topic = topics.find(({ id }) => id === item.security_assessment_id);
      return topic ? { ...item, topic } : [];
    })
    .filter((line) => matchesFilter(line, filter, context.today));
  await addEntry(context.tx, {
    organisationId: project.organisation_id,
    operation: "export",
    entity: "project",
    entityId: String(project.id),
    values: { roadmap_steps: lines.length },
  });
  const cells = Object.values(COLUMNS);
  const rows = lines.map((line) => cells.map((cell) => cell(line, context.today)));
  return csvFile([Object.keys(COLUMNS), ...rows]);
}

export const exportRoutes: Routes = (app, { runtime, callerOf }) => {
  app.get(roadmapExportPath(":projectId"), async (request, reply) => {
    const caller = await callerOf(request, RESULT_READERS);
    const { projectId } = await projectInput.validate(request.params);
    const filter = await roadmapFilter.validate(request.query);
    const csv = await transact(runtime, { cause: "exportRoadmap", caller }, (context) =>
      roadmapAsCsv(context, projectId, filter),
    );
    const file = { name: "Security roadmap.csv", content_type: CSV_TYPE };
    return sendDownload(reply, file, csv);
  });
};
