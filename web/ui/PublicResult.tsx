import { Unlink } from "lucide-react";
import type { ReactNode } from "react";
import { RefusedError } from "#web/lib/http.ts";
import type { Loadable } from "#web/lib/use-live.ts";
import { EmptyState } from "./EmptyState.tsx";
import { Loaded, Loading } from "./Loaded.tsx";
import { Panel } from "./Panel.tsx";
import { PublicFrame } from "./PublicFrame.tsx";

interface Props<Data> {
  result: Loadable<Data>;
  /** The heading for a link that the server refuses. */
  refusedTitle: string;
  children: (data: Data) => ReactNode;
}

/** A public page that a link's token unlocks. */
export function PublicResult<Data>({ result, refusedTitle, children }: Props<Data>): ReactNode {
  // Unframed, since the reply may bring a brand of its own.
  if (!result.data && !result.error) return <Loading />;
  return (
    <PublicFrame>
      {result.error instanceof RefusedError ? (
        <Panel>
          <EmptyState level={1} icon={Unlink} title={refusedTitle}>
            {result.error.message}
          </EmptyState>
        </Panel>
      ) : (
        <Loaded result={result}>{children}</Loaded>
      )}
    </PublicFrame>
  );
}
