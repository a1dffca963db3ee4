import type { ReactNode } from "react";
import { LoadFailure } from "./Loaded.tsx";
import { PublicFrame } from "./PublicFrame.tsx";

/** For a failure that leaves no page to show it on. */
export function FailureScreen({ error }: { error: unknown }): ReactNode {
  return (
    <PublicFrame>
      <LoadFailure error={error} retry={() => location.reload()} />
    </PublicFrame>
  );
}
