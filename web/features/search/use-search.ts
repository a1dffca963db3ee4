import { useEffect, useState } from "react";
import { useClient } from "urql";
import { useSession } from "#web/lib/session.ts";
import { type Found, findAll } from "./find.ts";

const PAUSE_MS = 150;

export interface Search {
  /** The latest answer. It stays on screen while `isPending`, so that the list does not blink. */
  found: Found[];
  error?: unknown;
  isPending: boolean;
}

/** Searches on the server once typing pauses. */
export function useSearch(text: string): Search {
  const client = useClient();
  const user = useSession();
  const [answer, setAnswer] = useState<{ text: string; found?: Found[]; error?: unknown }>();
  useEffect(() => {
    if (!text) return undefined;
    let isWanted = true;
    const timer = setTimeout(() => {
      findAll(client, user, text).then(
        (found) => isWanted && setAnswer({ text, found }),
        (error: unknown) => isWanted && setAnswer({ text, error }),
      );
    }, PAUSE_MS);
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [client, user, text]);
  if (!text) return { found: [], isPending: false };
  return { found: answer?.found ?? [], error: answer?.error, isPending: answer?.text !== text };
}
