import { type ReactNode, Suspense, lazy } from "react";

// The shell imports this area, so nothing here may add to the first page's download.
const LoadedTestMailButton = lazy(() => import("./TestMailButton.tsx"));

export function TestMailButton(): ReactNode {
  return (
    <Suspense>
      <LoadedTestMailButton />
    </Suspense>
  );
}
