import type { ReactNode } from "react";
import { type Topic, answeringProgress } from "#domain/question-sets";
import { combinedStatus, sectionStatuses } from "#domain/self-assessment";
import { Outline } from "#web/features/question-sets/index.ts";
import { Panel } from "#web/ui/Panel.tsx";
import { ProgressBar } from "#web/ui/ProgressBar.tsx";
import { FlagCount } from "../flags/FlagCount.tsx";
import { type Entry, pageOf, useWorkspace } from "../workspace.ts";

interface Props {
  current: Topic<Entry>;
  topics: Topic<Entry>[];
}

export function SectionOutline({ current, topics }: Props): ReactNode {
  const { sections, entries, assessment, pathTo } = useWorkspace();
  const section = sections.find((each) => each.entries.includes(current.lead));
  const places = topics
    .filter(({ lead }) => section?.entries.includes(lead))
    .map(({ lead, replies }) => ({
      name: `${lead.question.number} ${lead.question.question}`,
      to: pathTo(pageOf(lead)),
      status: combinedStatus(sectionStatuses(replies, assessment.round)),
      note: <FlagCount entries={replies} />,
      isCurrent: lead === current.lead,
    }));
  return (
    <>
      <Panel>
        <ProgressBar {...answeringProgress(entries)} verb="answered" />
      </Panel>
      <Outline title={section?.name} places={places} />
    </>
  );
}
