import type { AnyVariables, TypedDocumentNode } from "urql";
import { type Loadable, useLive, useRead } from "#web/lib/use-live.ts";
import { FindingRevisionDocument } from "./use-revision.generated.ts";

/** Reads again whenever any of the project's findings changes. Only one small row is polled. */
export function useRevisedRead<Data, Variables extends AnyVariables>(
  projectId: number,
  query: TypedDocumentNode<Data, Variables>,
  variables: NoInfer<Variables>,
): Loadable<Data> {
  const live = useLive(FindingRevisionDocument, { projectId });
  // A new value makes a new request, and the cache drops this undeclared variable before it is sent.
  const revision = live.data?.finding_summary[0]?.revision;
  const result = useRead(query, { ...variables, revision } as Variables);
  return { ...result, error: result.error ?? (result.data && live.error) };
}
