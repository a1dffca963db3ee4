import { useEffect, useState } from "react";
import { publicRequest } from "./http.ts";
import type { Loadable } from "./use-live.ts";

/** Reads a route that needs no sign-in. */
export function usePublic<Data>(path: string): Loadable<Data> {
  const [attempt, setAttempt] = useState(0);
  const [result, setResult] = useState<{ data?: Data; error?: Error }>({});
  useEffect(() => {
    let isWanted = true;
    publicRequest<Data>(path).then(
      (data) => isWanted && setResult({ data }),
      (error: Error) => isWanted && setResult({ error }),
    );
    return () => {
      isWanted = false;
    };
  }, [path, attempt]);
  return { data: result.data, error: result.error, retry: () => setAttempt(attempt + 1) };
}
