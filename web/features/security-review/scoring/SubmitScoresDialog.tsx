import { Button, Group, SimpleGrid, Stack, Text, Title } from "@mantine/core";
import type { ReactNode } from "react";
import { useNavigate } from "react-router-dom";
import { projectInput } from "#domain/projects";
import { isFinished, unfinishedScoring } from "#domain/security-review";
import { TagBadge, useSecurityAssessment } from "#web/features/security-assessment/index.ts";
import { useAction } from "#web/lib/use-action.ts";
import { Dialog } from "#web/ui/Dialog.tsx";
import { Notice } from "#web/ui/Notice.tsx";
import { FormDialog } from "#web/ui/form/FormDialog.tsx";
import { RunningTotal } from "./RunningTotal.tsx";
import { ScoreFacts } from "./ScoreFacts.tsx";
import { SubmitSecurityScoresDocument } from "./SubmitScoresDialog.generated.ts";
import type { Scoring } from "./use-scoring.ts";

interface Props {
  scoring: Scoring;
  onClose: () => void;
}

function Categories({ all, totals }: Scoring): ReactNode {
  return (
    <SimpleGrid
      component="ul"
      cols={{ base: 1, sm: 2 }}
      spacing="xl"
      verticalSpacing={6}
      m={0}
      p={0}
    >
      {[...totals.categories].map(([slug, { score, tag }]) => (
        <Group key={slug} component="li" gap="xs" wrap="nowrap">
          <Text size="sm" flex={1}>
            {all.find(({ category_slug }) => category_slug === slug)?.categoryName}
          </Text>
          <Text size="sm" fw={600}>
            {score}
          </Text>
          <TagBadge tag={tag} />
        </Group>
      ))}
    </SimpleGrid>
  );
}

function Comments({ all }: Scoring): ReactNode {
  const commented = all.filter((each) => (each.auditor_feedback + each.auditor_suggestions).trim());
  if (commented.length === 0) {
    return (
      <Notice colour="grey">
        You have written no feedback or suggestions, so the client gets only the standard
        recommendations.
      </Notice>
    );
  }
  return commented.map((section) => (
    <Stack key={section.row.id} gap={6} pt="sm" style={{ borderTop: "1px solid var(--line)" }}>
      <Title order={3} fz="sm">
        {section.name}
      </Title>
      <ScoreFacts score={section} />
    </Stack>
  ));
}

/** Shows what the client will get, by the same rules that the server will apply. */
export function SubmitScoresDialog({ scoring, onClose }: Props): ReactNode {
  const { project, pathTo } = useSecurityAssessment();
  const submit = useAction(SubmitSecurityScoresDocument);
  const navigate = useNavigate();

  const first = scoring.all.find((each) => !isFinished(each));
  if (first) {
    const goBack = (): void => {
      onClose();
      scoring.goTo(first);
    };
    return (
      <Dialog title="The scoring is not finished" onClose={onClose}>
        <Stack>
          <Notice colour="orange">{unfinishedScoring(scoring.all)}</Notice>
          <Button onClick={goBack}>Go to {first.name}</Button>
        </Stack>
      </Dialog>
    );
  }
  return (
    <FormDialog
      title="Submit scores"
      description={
        `${project.organisation.name} sees all of this at once, with a roadmap and a report, ` +
        "and is told by mail. It cannot be changed afterwards."
      }
      done="Scores submitted"
      wide
      schema={projectInput}
      initialValues={{ projectId: project.id }}
      onClose={onClose}
      onSubmit={async (input) => {
        if (!(await scoring.autosave.flush())) {
          throw new Error("Some of your scores are not saved yet.");
        }
        await submit(input);
        await navigate(pathTo("/exec-summary-roadmap"));
      }}
    >
      <RunningTotal totals={scoring.totals} computed={scoring.computed} />
      <Categories {...scoring} />
      <Comments {...scoring} />
    </FormDialog>
  );
}
