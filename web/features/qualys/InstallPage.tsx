import type { ReactNode } from "react";
import { CollectorInstall } from "#web/features/internal-scanning/index.ts";

export default function InstallPage(): ReactNode {
  return <CollectorInstall />;
}
