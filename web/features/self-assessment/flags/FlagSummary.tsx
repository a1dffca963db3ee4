import { Anchor, Box, Group } from "@mantine/core";
import type { ReactNode } from "react";
import { Link } from "react-router-dom";
import { countOf, joined, listOf } from "#domain/common";
import { flagsOn } from "#domain/pre-marking";
import type { Stage } from "#domain/self-assessment";
import { QuestionLabel } from "#web/features/question-sets/index.ts";
import { Panel, Rows } from "#web/ui/Panel.tsx";
import { StatusBadge } from "#web/ui/StatusBadge.tsx";
import { UserText } from "#web/ui/UserText.tsx";
import { pageOf, useWorkspace } from "../workspace.ts";

const WOULD_FAIL = { label: "Would fail", colour: "red" } as const;
const TO_CHECK = { label: "To check", colour: "orange" } as const;

const WHAT_FLAGS_MEAN: Partial<Record<Stage, string>> = {
  "in-progress": "Flags do not stop the answers being sent. An auditor sees them too, and decides.",
  marking: "A flag is not a mark: the auditor decides.",
  certification: "The certificate stands. Its answers are checked against the latest evidence.",
};

/** Every flagged answer, those that would fail first. Nothing when there is none. */
export function FlagSummary({ returnHere }: { returnHere?: boolean }): ReactNode {
  const { flags, visible, state, pathTo } = useWorkspace();
  const flagged = visible
    .map((entry) => {
      const own = flagsOn(flags, entry.id);
      return { entry, own, wouldFail: own.some(({ would_fail }) => would_fail) };
    })
    .filter(({ own }) => own.length > 0);
  if (flagged.length === 0) return null;

  const failing = flagged.filter(({ wouldFail }) => wouldFail);
  const numbers = listOf(failing.map(({ entry }) => entry.question.number));
  const verdict = failing.length > 0 && `As things stand, ${numbers} would fail the assessment.`;
  const ordered = [...failing, ...flagged.filter(({ wouldFail }) => !wouldFail)];
  return (
    <Panel
      title={`${countOf(flagged.length, "answer")} flagged`}
      description={joined(" ", verdict, WHAT_FLAGS_MEAN[state.stage])}
      flush
    >
      <Rows>
        {ordered.map(({ entry, own, wouldFail }) => (
          <Group key={entry.id} component="li" align="flex-start" gap="6px 24px">
            <Box flex="1 1 260px" miw={0}>
              <Anchor
                component={Link}
                to={pathTo(pageOf(entry))}
                state={{ isChecking: returnHere }}
                size="sm"
                fw={600}
              >
                <QuestionLabel question={entry.question} />
              </Anchor>
              {own.map((flag) => (
                <UserText key={flag.rule_id} c="dimmed">
                  {flag.reason}
                </UserText>
              ))}
            </Box>
            <StatusBadge status={wouldFail ? WOULD_FAIL : TO_CHECK} />
          </Group>
        ))}
      </Rows>
    </Panel>
  );
}
