import { Anchor, Button } from "@mantine/core";
import type { ReactNode } from "react";
import { Link } from "react-router-dom";
import { countOf } from "#domain/common";
import { unfinishedReplies } from "#domain/question-sets";
import { Notice } from "#web/ui/Notice.tsx";
import { Panel } from "#web/ui/Panel.tsx";
import { AssessmentHeader } from "../AssessmentHeader.tsx";
import { FlagSummary } from "../flags/FlagSummary.tsx";
import { useWorkspace } from "../workspace.ts";
import { MarkedAnswers } from "./MarkedAnswers.tsx";
import { UnfinishedNotice } from "./UnfinishedNotice.tsx";

export default function CheckAnswersPage(): ReactNode {
  const workspace = useWorkspace();
  const { sections, entries, visible, state, pathTo } = workspace;
  const isReady = state.stage === "in-progress" && unfinishedReplies(entries).length === 0;
  return (
    <>
      <AssessmentHeader summary={workspace} page="Answers" />
      <UnfinishedNotice />
      {isReady && (
        <Notice colour="blue" title="Check your answers">
          Read through the {countOf(visible.length, "answer")} below, then go on to the{" "}
          <Anchor component={Link} to={pathTo("/declaration")} inherit underline="always">
            declaration
          </Anchor>
          .
        </Notice>
      )}
      <FlagSummary returnHere />
      {sections.map((section) => (
        <Panel key={section.slug} title={section.name} flush>
          <MarkedAnswers entries={section.entries} returnHere />
        </Panel>
      ))}
      {isReady && (
        <Button component={Link} to={pathTo("/declaration")} size="md" w="fit-content">
          Continue to the declaration
        </Button>
      )}
    </>
  );
}
