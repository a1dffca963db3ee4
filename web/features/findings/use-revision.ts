import { useState } from "react";
import { type AnyVariables, type TypedDocumentNode, useQuery } from "urql";
import { type Loadable, useLive } from "#web/lib/use-live.ts";
import { FindingRevisionDocument } from "./use-revision.generated.ts";

/**
 * Reads again whenever any of the project's findings changes, so only one small row is polled.
 * With both data and an error, the data may be out of date.
 */
export function useRevisedRead<Data, Variables extends AnyVariables>(
  projectId: number,
  query: TypedDocumentNode<Data, Variables>,
  variables: NoInfer<Variables>,
): Loadable<Data> {
  const live = useLive(FindingRevisionDocument, { projectId });
  // A new value makes a new request, and the cache drops this undeclared variable before it is sent.
  const revision = live.data?.finding_summary[0]?.revision;
  const [{ data, error, fetching }, execute] = useQuery({
    query,
    variables: { ...variables, revision } as Variables,
  });

  // While it fetches, urql still gives the data of the variables before.
  const key = JSON.stringify(variables);
  const [last, setLast] = useState<{ key: string; data: Data }>();
  if (data && !fetching && (last?.key !== key || last.data !== data)) setLast({ key, data });
  const current = last?.key === key ? last.data : undefined;
  return {
    data: current,
    error: error ?? (current && live.error),
    retry: () => execute({ requestPolicy: "network-only" }),
  };
}
