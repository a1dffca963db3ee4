import type { ReactNode } from "react";
import { TabbedSection } from "./TabbedSection.tsx";

export default function AdminLayout(): ReactNode {
  return <TabbedSection title="Administration" />;
}
