import type { ReactNode } from "react";
import { ProjectFindings } from "./ProjectFindings.tsx";

export default function FindingsPage(): ReactNode {
  return <ProjectFindings title="Findings" />;
}
