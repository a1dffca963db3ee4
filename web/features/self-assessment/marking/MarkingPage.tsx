import { Button, Group, Stack, Switch, Text, Title } from "@mantine/core";
import { ArrowDown, ArrowUp, Undo2 } from "lucide-react";
import {
  Fragment,
  type ReactNode,
  useCallback,
  useEffect,
  useEffectEvent,
  useLayoutEffect,
  useRef,
  useState,
} from "react";
import { useUrlState } from "#web/lib/use-url-state.ts";
import { DeskBar, Shortcuts, Tool, useKeysAreOn } from "#web/ui/Desk.tsx";
import { Loaded } from "#web/ui/Loaded.tsx";
import { Notice } from "#web/ui/Notice.tsx";
import { ProgressBar } from "#web/ui/ProgressBar.tsx";
import { SaveState } from "#web/ui/SaveState.tsx";
import { AssessmentHeader } from "../AssessmentHeader.tsx";
import { RenewalDigest, differsFromLastYear } from "../renewal/RenewalDigest.tsx";
import { type Workspace, useWorkspace } from "../workspace.ts";
import { AcceptCleanDialog } from "./AcceptCleanDialog.tsx";
import { MarkCard } from "./MarkCard.tsx";
import { NotSubmitted } from "./NotSubmitted.tsx";
import { PreMarking } from "./PreMarking.tsx";
import { SendMarksDialog } from "./SendMarksDialog.tsx";
import { KEY_HELP, markingKeys } from "./shortcuts.ts";
import { useClean } from "./use-clean.ts";
import { cardId, useMarking } from "./use-marking.ts";
import { type Submitted, useSubmitted } from "./use-submitted.ts";

function whyReadOnly({ state, project, assessment }: Workspace): string {
  if (state.stage !== "marking") return `These are the marks of round ${assessment.round}.`;
  return project.auditor
    ? `${project.auditor.full_name} is marking this. Their marks appear as they make them.`
    : "An auditor must claim this assessment to mark it.";
}

function MarkingDesk({ all }: { all: Submitted[] }): ReactNode {
  const workspace = useWorkspace();
  const canMark = workspace.may("sendMarks");
  const url = useUrlState();
  const hasReturned = all.some(({ before }) => before);
  const showsAll = !hasReturned || url.get("show") === "all" || url.get("question") !== "";
  const flagged = all.filter(({ flags }) => flags.length > 0);
  const showsFlagged = url.get("show") === "flagged" && flagged.length > 0;
  const unfiltered = showsAll ? all : all.filter(({ before }) => before);
  const different = all.filter((item) => differsFromLastYear(workspace.renewal, item));
  const showsDifferent = url.get("show") === "changed" && different.length > 0;
  const filtered = (showsFlagged && flagged) || (showsDifferent && different);
  const items = filtered || unfiltered;

  const marking = useMarking(all, items);
  const latest = useRef(marking);
  useLayoutEffect(() => {
    latest.current = marking;
  });
  const latestMarking = useCallback(() => latest.current, []);
  const [isSending, setSending] = useState(false);
  const [keysAreOn] = useKeysAreOn();
  const clean = useClean(all, marking);
  const [isAccepting, setAccepting] = useState(false);
  const [leftOut, setLeftOut] = useState(0);
  const acceptClean = canMark && clean.length > 0 ? () => setAccepting(true) : undefined;

  // An auditor who comes back, or follows a link to a question, starts at that answer.
  const revealCurrent = useEffectEvent(() => {
    if (!marking.current || marking.current === items[0]) return;
    document.getElementById(cardId(marking.current))?.scrollIntoView({ block: "center" });
  });
  useEffect(() => revealCurrent(), []);

  const marks = all.map((item) => ({ question: item.question, ...marking.markOf(item) }));
  const done = marks.filter(({ status }) => status !== "submitted").length;
  return (
    <>
      {!canMark && <Notice colour="grey">{whyReadOnly(workspace)}</Notice>}
      <DeskBar>
        <Text fw={600} maw={240} truncate visibleFrom="lg">
          {workspace.project.organisation.name}
        </Text>
        <ProgressBar done={done} total={all.length} verb="marked" />
        {hasReturned && (
          <Switch
            label="Only returned questions"
            checked={!showsAll && !filtered}
            onChange={() => url.set({ show: showsAll || filtered ? "" : "all", question: "" })}
          />
        )}
        <SaveState drafts={marking.drafts} retry={() => marking.autosave.flush()} />
        <Group gap={6} ml="auto">
          <Tool label="Previous answer" icon={ArrowUp} onClick={() => marking.step(-1)} />
          <Tool label="Next answer" icon={ArrowDown} onClick={() => marking.step(1)} />
          {canMark && (
            <Tool label="Undo" icon={Undo2} onClick={marking.canUndo ? marking.undo : undefined} />
          )}
          <Shortcuts
            help={KEY_HELP}
            handlers={() => markingKeys(latestMarking(), canMark, acceptClean)}
          />
          {canMark && <Button onClick={() => setSending(true)}>Send marks</Button>}
        </Group>
      </DeskBar>
      <PreMarking
        flagged={flagged}
        clean={clean}
        leftOut={leftOut}
        showsFlagged={showsFlagged}
        onShowFlagged={(only) => url.set({ show: only ? "flagged" : "", question: "" })}
        onAccept={acceptClean}
      />
      <RenewalDigest
        all={all}
        showsDifferent={showsDifferent}
        onShowDifferent={(only) => url.set({ show: only ? "changed" : "", question: "" })}
      />
      <Stack gap="sm">
        {items.map((item, index) => (
          <Fragment key={item.row.id}>
            {item.section !== items[index - 1]?.section && (
              <Title order={2} mt={index > 0 ? "md" : 0}>
                {item.section}
              </Title>
            )}
            <MarkCard
              item={item}
              mark={marking.markOf(item)}
              draft={marking.drafts[item.row.id]}
              isCurrent={item === marking.current}
              canMark={canMark}
              showKeys={keysAreOn}
              autosave={marking.autosave}
              marking={latestMarking}
            />
          </Fragment>
        ))}
      </Stack>
      {canMark && (
        <Button size="md" w="fit-content" variant="default" onClick={() => setSending(true)}>
          Review and send
        </Button>
      )}
      {isAccepting && (
        <AcceptCleanDialog
          clean={clean}
          marking={latestMarking}
          onLeftOut={setLeftOut}
          onClose={() => setAccepting(false)}
        />
      )}
      {isSending && (
        <SendMarksDialog
          marks={marks}
          flush={() => marking.autosave.flush()}
          onClose={() => setSending(false)}
        />
      )}
    </>
  );
}

function Round(): ReactNode {
  return <Loaded result={useSubmitted()}>{(all) => <MarkingDesk all={all} />}</Loaded>;
}

export default function MarkingPage(): ReactNode {
  const workspace = useWorkspace();
  const { round } = workspace.assessment;
  return (
    <>
      <AssessmentHeader summary={workspace} page="Marking" />
      {round === 0 ? <NotSubmitted /> : <Round key={round} />}
    </>
  );
}
