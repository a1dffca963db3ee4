import { Button, Group, Text } from "@mantine/core";
import type { ReactNode } from "react";
import { type Blocker, Link, useBlocker, useNavigate } from "react-router-dom";
import {
  type Chapter,
  type SecurityAnswers,
  useSecurityAssessment,
} from "#web/features/security-assessment/index.ts";
import { Dialog } from "#web/ui/Dialog.tsx";
import { heldIn, isFilledIn, pathOfPage, saveChapter } from "../standing.ts";

interface ChoiceProps {
  title: string;
  words: string;
  onClose: () => void;
  children: ReactNode;
}

function Choice({ words, children, ...modal }: ChoiceProps): ReactNode {
  return (
    <Dialog size={500} {...modal}>
      <Text size="sm">{words}</Text>
      <Group justify="flex-end" gap="xs" mt="lg">
        {children}
      </Group>
    </Dialog>
  );
}

export function AllCompletedDialog(props: {
  onSubmit: () => void;
  onClose: () => void;
}): ReactNode {
  const { pathTo } = useSecurityAssessment();
  return (
    <Choice
      title="All chapters completed"
      words="You have answered every question. Submit the assessment now, or read through your answers first."
      onClose={props.onClose}
    >
      <Button variant="default" component={Link} to={pathTo("/answers")}>
        Review answers
      </Button>
      <Button data-autofocus onClick={props.onSubmit}>
        Submit Assessment
      </Button>
    </Choice>
  );
}

/** Holds up any way out of a chapter that has unsaved changes. Its own pages stay within reach. */
export function useLeavingChapter(answers: SecurityAnswers, chapter: Chapter): Blocker {
  const { pathTo } = useSecurityAssessment();
  return useBlocker(({ currentLocation, nextLocation }) => {
    const [from, to] = [currentLocation, nextLocation].map((each) => each.pathname + each.search);
    const isWithin = to === from || chapter.pages.some((page) => pathTo(pathOfPage(page)) === to);
    return !isWithin && heldIn(answers, chapter).length > 0;
  });
}

interface Props {
  answers: SecurityAnswers;
  chapter: Chapter;
  leaving: Extract<Blocker, { state: "blocked" }>;
}

export function UnsavedChangesDialog({ answers, chapter, leaving }: Props): ReactNode {
  const { pathTo } = useSecurityAssessment();
  const navigate = useNavigate();
  const remaining = chapter.pages.filter((page) => !isFilledIn(page));
  const [first] = remaining;

  const discard = (): void => {
    for (const { id } of heldIn(answers, chapter)) answers.autosave.discard(id);
    leaving.proceed();
  };
  const keep = (): void => {
    if (first) {
      leaving.reset();
      void navigate(pathTo(pathOfPage(first)));
    } else {
      saveChapter(answers, chapter);
      leaving.proceed();
    }
  };

  const question = first
    ? `Discard them, or complete the remaining sections? You have ${remaining.length} to go.`
    : "Discard them, or save them before you leave?";
  return (
    <Choice
      title="Unsaved changes"
      words={`You have unsaved changes in ${chapter.name}. ${question}`}
      onClose={() => leaving.reset()}
    >
      <Button variant="default" onClick={discard}>
        Discard changes
      </Button>
      <Button data-autofocus onClick={keep}>
        {first ? "Complete remaining sections" : "Save changes"}
      </Button>
    </Choice>
  );
}
