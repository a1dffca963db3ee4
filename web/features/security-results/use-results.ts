import { useSecurityAssessment } from "#web/features/security-assessment/index.ts";
import { type Loadable, together, useLive, useRead } from "#web/lib/use-live.ts";
import {
  SecurityResultDocument,
  type SecurityResultQuery,
  SecurityRoadmapDocument,
  type SecurityRoadmapSubscription,
} from "./result.generated.ts";
import { useLeavers } from "./use-leavers.ts";

type Roadmap = SecurityRoadmapSubscription["roadmaps"][number];
type Scored = SecurityResultQuery["security_assessment"][number];

export type Result = SecurityResultQuery["security_result"][number];
export type Category = Result["categories"][number];
export type Projection = NonNullable<Roadmap["projection"]>;

/** A scored sub-category, with its advice. */
export type Topic = Scored & Omit<Scored["subcategory"], "id"> & { categoryName: string };

export type Step = Roadmap["roadmap"][number] & { topic: Topic; hasOwnerLeft: boolean };

export interface Results {
  result: Result;
  projection: Projection;
  topics: Topic[];
  steps: Step[];
  /** Missing while the list is turned off. */
  immediateActions: Step[] | undefined;
}

function assemble(
  data: SecurityResultQuery & SecurityRoadmapSubscription,
  leavers: string[],
): Results | undefined {
  const [result] = data.security_result;
  const [live] = data.roadmaps;
  if (!result || !live?.projection) return undefined;
  const topics = result.categories.flatMap(({ category_slug: slug, name: categoryName }) =>
    data.security_assessment
      .filter(({ category_slug }) => category_slug === slug)
      .map((scored) => ({ ...scored.subcategory, ...scored, categoryName })),
  );
  const steps = live.roadmap.flatMap((item) => {
    const topic = topics.find(({ id }) => id === item.security_assessment_id);
    const hasOwnerLeft = leavers.some((id) => id === item.owner_id);
    return topic ? { ...item, topic, hasOwnerLeft } : [];
  });
  const listed = live.immediate_actions?.items;
  const immediateActions =
    listed && steps.filter((step) => listed.some(({ id }) => id === step.id));
  return { result, projection: live.projection, topics, steps, immediateActions };
}

/** For a scored assessment. Its result never changes, so only the roadmap is followed. */
export function useResults(): Loadable<Results> {
  const projectId = useSecurityAssessment().project.id;
  const { data, ...state } = together(
    useRead(SecurityResultDocument, { projectId }),
    useLive(SecurityRoadmapDocument, { projectId }),
  );
  const ownerIds = data?.roadmaps[0]?.roadmap.flatMap(({ owner_id }) => owner_id ?? []);
  const leavers = useLeavers([...new Set(ownerIds)]);
  return { ...state, data: data && assemble(data, leavers) };
}
