import type { ReactNode } from "react";
import { countOf } from "#domain/common";
import { Notice } from "#web/ui/Notice.tsx";
import { useWorkspace } from "../workspace.ts";
import { Links } from "./Links.tsx";
import { unconfirmedSections } from "./standing.ts";

export function UnconfirmedNotice(): ReactNode {
  const workspace = useWorkspace();
  const sections = unconfirmedSections(workspace);
  if (sections.length === 0) return null;
  return (
    <Notice colour="orange" title={`${countOf(sections.length, "section")} still to confirm`}>
      <Links places={sections.map(({ name, slug }) => ({ label: name, page: `/${slug}` }))} />
    </Notice>
  );
}
