import { Group } from "@mantine/core";
import type { ReactNode } from "react";
import { formatDateTime, joined, listOf } from "#domain/common";
import { isComplete } from "#domain/question-sets";
import { sectionRevision } from "#domain/renewal";
import { ConfirmButton } from "#web/features/renewal/index.ts";
import { Notice } from "#web/ui/Notice.tsx";
import { type Workspace, numbersOf, useWorkspace } from "../workspace.ts";
import { type Section, isConfirming, standingOf } from "./standing.ts";

function obstacleTo(section: Section, { drafts, may }: Workspace): string | undefined {
  if (!may("answer")) return "Whoever answers the questions confirms it.";
  const unfinished = section.entries.filter((entry) => !isComplete(entry));
  if (unfinished.length > 0) return `Answer ${numbersOf(unfinished)} first.`;
  const unsaved = section.entries.filter(({ id }) => (drafts[id]?.state ?? "saved") !== "saved");
  return unsaved.length > 0 ? `Your change to ${numbersOf(unsaved)} is not saved yet.` : undefined;
}

/** Who vouched for a section of a renewal and when, or the means to do so. */
export function ConfirmSection({ section }: { section: Section }): ReactNode {
  const workspace = useWorkspace();
  const { latest, changed, isConfirmed } = standingOf(workspace, section);
  const isOpen = isConfirming(workspace);
  if (latest && (isConfirmed || !isOpen)) {
    return (
      <Notice role="status" colour="green" title={`Confirmed by ${latest.confirmed_by_name}`}>
        {section.name}, {formatDateTime(latest.confirmed_at)}.
        {isOpen && " Changing an answer here cancels this."}
      </Notice>
    );
  }
  if (!isOpen) return null;

  const obstacle = obstacleTo(section, workspace);
  const lapse = latest && `${listOf(changed)} changed after ${latest.confirmed_by_name} confirmed.`;
  const meaning = "Confirming says that every answer above is true today.";
  return (
    <Notice role="status" colour="orange" title={`${section.name} needs confirming`}>
      {joined(" ", lapse, obstacle ?? meaning)}
      {!obstacle && (
        <Group mt="xs">
          <ConfirmButton
            projectId={workspace.project.id}
            section={section}
            revision={sectionRevision(section.entries)}
          />
        </Group>
      )}
    </Notice>
  );
}
