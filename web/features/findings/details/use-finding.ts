import { UUID_PATTERN } from "#domain/common";
import type { Loadable } from "#web/lib/use-live.ts";
import { useRevisedRead } from "../use-revision.ts";
import { FindingDocument, type FindingQuery } from "./use-finding.generated.ts";

export type Finding = FindingQuery["finding"][number];

const NO_SUCH_ID = "00000000-0000-0000-0000-000000000000";

/** `id` may come straight from the address. */
export function useFinding(projectId: number, id: string): Loadable<FindingQuery> {
  const variables = { projectId, id: UUID_PATTERN.test(id) ? id : NO_SUCH_ID };
  return useRevisedRead(projectId, FindingDocument, variables);
}
