import { useCallback, useEffect, useId, useRef, useState } from "react";
import {
  type AnyVariables,
  type CombinedError,
  type TypedDocumentNode,
  type UseQueryArgs,
  useQuery,
  useSubscription,
} from "urql";
import { isOutage, isPassing } from "./errors.ts";

export interface Loadable<Data> {
  data: Data | undefined;
  error: Error | undefined;
  retry: () => void;
}

const RETRY_MS = 3000;
const LONGEST_RETRY_MS = 30_000;

/** Reads again after an outage, less and less often while it lasts. */
function useRecovery(error: CombinedError | undefined, retry: () => void): void {
  const wait = useRef(RETRY_MS);
  useEffect(() => {
    if (!error || !isOutage(error)) {
      wait.current = RETRY_MS;
      return undefined;
    }
    const timer = setTimeout(() => {
      wait.current = Math.min(2 * wait.current, LONGEST_RETRY_MS);
      retry();
    }, wait.current);
    return () => clearTimeout(timer);
  }, [error, retry]);
}

/** Keeps a result on screen through a later failure, but never for other variables. */
function useLastGood<Data>(data: Data | undefined, variables: AnyVariables): Data | undefined {
  const key = JSON.stringify(variables);
  const [last, setLast] = useState({ key, data });
  if (data && data !== last.data) setLast({ key, data });
  return data ?? (last.key === key ? last.data : undefined);
}

/** Follows a subscription. A broken one is retried. */
export function useLive<Data, Variables extends AnyVariables>(
  query: TypedDocumentNode<Data, Variables>,
  variables: NoInfer<Variables>,
): Loadable<Data> {
  // urql shares identical subscriptions, and gives a late listener nothing until the next change.
  // The cache drops this undeclared variable before the request is sent.
  const own = { ...variables, listener: useId() };
  const request = { query, variables: own } as UseQueryArgs<Variables, Data>;
  const [{ data, error }, execute] = useSubscription<Data, Data, Variables>(request);
  const retry = useCallback(() => execute(), [execute]);
  useEffect(() => {
    if (!error || !isPassing(error)) return undefined;
    const timer = setTimeout(retry, RETRY_MS);
    return () => clearTimeout(timer);
  }, [error, retry]);
  return { data: useLastGood(data, variables), error, retry };
}

/** Reads once, for what does not change while someone looks at it. */
export function useRead<Data, Variables extends AnyVariables>(
  query: TypedDocumentNode<Data, Variables>,
  variables: NoInfer<Variables>,
): Loadable<Data> {
  const [{ data, error }, execute] = useQuery({ query, variables });
  const retry = useCallback(() => execute({ requestPolicy: "network-only" }), [execute]);
  useRecovery(error, retry);
  return { data: useLastGood(data, variables), error, retry };
}

/**
 * Reads again whenever `revision` changes, for a list that is too large to subscribe to.
 * With both data and an error, the data may be out of date.
 */
export function useReadAt<Data, Variables extends AnyVariables>(
  revision: number | string | undefined,
  query: TypedDocumentNode<Data, Variables>,
  variables: NoInfer<Variables>,
): Loadable<Data> {
  // A new value makes a new request, and the cache drops this undeclared variable before it is sent.
  const [{ data, error, fetching }, execute] = useQuery({
    query,
    variables: { ...variables, revision } as Variables,
  });
  const retry = useCallback(() => execute({ requestPolicy: "network-only" }), [execute]);
  useRecovery(error, retry);

  // While it fetches, urql still gives the data of the variables before.
  const key = JSON.stringify(variables);
  const [last, setLast] = useState<{ key: string; data: Data }>();
  if (data && !fetching && (last?.key !== key || last.data !== data)) setLast({ key, data });
  return { data: last?.key === key ? last.data : undefined, error, retry };
}

/** Ready when both are. */
export function together<First, Second>(
  first: Loadable<First>,
  second: Loadable<Second>,
): Loadable<First & Second> {
  return {
    data: first.data && second.data ? { ...first.data, ...second.data } : undefined,
    error: first.error ?? second.error,
    retry() {
      first.retry();
      second.retry();
    },
  };
}
