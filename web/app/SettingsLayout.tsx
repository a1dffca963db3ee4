import type { ReactNode } from "react";
import { TabbedSection } from "./TabbedSection.tsx";

export default function SettingsLayout(): ReactNode {
  return <TabbedSection title="Settings" />;
}
