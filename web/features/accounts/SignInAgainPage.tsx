import { type ReactNode, useEffect, useState } from "react";
import { Navigate, useLocation } from "react-router-dom";
import { dropSignIn } from "#web/lib/auth.ts";
import { recallBrand, useWornBrand } from "#web/lib/brand.ts";
import { PublicFrame } from "#web/ui/PublicFrame.tsx";
import { ReadyToSignIn } from "./ReadyToSignIn.tsx";
import type { Change } from "./use-credential-change.ts";

export default function SignInAgainPage(): ReactNode {
  const change = useLocation().state as Change | null;
  const [brand] = useState(recallBrand);
  useWornBrand(brand);
  // Not until now, or the guard would send them to the front page with no explanation.
  useEffect(() => {
    if (change) dropSignIn();
  }, [change]);
  if (!change) return <Navigate to="/" replace />;
  return (
    <PublicFrame>
      <ReadyToSignIn {...change}>This has signed you out everywhere.</ReadyToSignIn>
    </PublicFrame>
  );
}
