import { Anchor, Button } from "@mantine/core";
import { Fragment, type ReactNode } from "react";
import { Link } from "react-router-dom";
import { countOf } from "#domain/common";
import { unfinishedReplies } from "#domain/question-sets";
import { Notice } from "#web/ui/Notice.tsx";
import { Panel } from "#web/ui/Panel.tsx";
import { AssessmentHeader } from "../AssessmentHeader.tsx";
import { FlagSummary } from "../flags/FlagSummary.tsx";
import { ConfirmSection } from "../renewal/ConfirmSection.tsx";
import { UnconfirmedNotice } from "../renewal/UnconfirmedNotice.tsx";
import { unconfirmedSections } from "../renewal/standing.ts";
import { useWorkspace } from "../workspace.ts";
import { MarkedAnswers } from "./MarkedAnswers.tsx";
import { UnfinishedNotice } from "./UnfinishedNotice.tsx";

export default function CheckAnswersPage(): ReactNode {
  const workspace = useWorkspace();
  const { sections, entries, visible, state, pathTo } = workspace;
  const stillToDo = unfinishedReplies(entries).length + unconfirmedSections(workspace).length;
  const isReady = state.stage === "in-progress" && stillToDo === 0;
  return (
    <>
      <AssessmentHeader summary={workspace} page="Answers" />
      <UnfinishedNotice />
      <UnconfirmedNotice />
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
        <Fragment key={section.slug}>
          <Panel title={section.name} flush>
            <MarkedAnswers entries={section.entries} returnHere />
          </Panel>
          <ConfirmSection section={section} />
        </Fragment>
      ))}
      {isReady && (
        <Button component={Link} to={pathTo("/declaration")} size="md" w="fit-content">
          Continue to the declaration
        </Button>
      )}
    </>
  );
}
