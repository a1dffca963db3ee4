import { useQuery } from "urql";
import { useSecurityAssessment } from "#web/features/security-assessment/index.ts";
import { RoadmapOwnersDocument } from "./step/plan.generated.ts";

/** Which of these owners can no longer see the roadmap. Only someone who plans may ask. */
export function useLeavers(ownerIds: string[]): string[] {
  const { project, may } = useSecurityAssessment();
  // The revision asks again for a new owner, who may have joined since the people were read.
  const variables = { projectId: project.id, revision: ownerIds.join() };
  const [{ data, fetching, stale }] = useQuery({
    query: RoadmapOwnersDocument,
    variables,
    pause: ownerIds.length === 0 || !may("plan"),
  });
  if (!data || fetching || stale) return [];
  return ownerIds.filter((id) => !data.roadmapOwners.people.some(({ userId }) => userId === id));
}
