import { Group, Text } from "@mantine/core";
import type { ReactNode } from "react";
import { EDITIONS } from "#domain/security-assessment";
import { PriorityBadge, useSecurityAssessment } from "#web/features/security-assessment/index.ts";
import { useOpenRow } from "#web/lib/use-open-row.ts";
import { PanelPart, SidePanel } from "#web/ui/SidePanel.tsx";
import { UserText } from "#web/ui/UserText.tsx";
import { AuditorsView, TopicAnswers } from "../detail/topic-parts.tsx";
import classes from "../results.module.css";
import type { Step } from "../use-results.ts";
import { StateBadge, planOf, worthOf } from "./parts.tsx";
import { PlanForm } from "./PlanForm.tsx";
import { TickBox } from "./TickBox.tsx";
import { WhatHelps } from "./WhatHelps.tsx";

function Plan({ step, onSaved }: { step: Step; onSaved: () => void }): ReactNode {
  const mayPlan = useSecurityAssessment().may("plan");
  const isEditable = mayPlan && !step.done_at;
  return (
    <div className={classes.plan}>
      <PanelPart title="Plan">
        {isEditable ? (
          <PlanForm step={step} onSaved={onSaved} />
        ) : (
          <UserText>{planOf({ ...step, done_at: null }) || "No owner or due date."}</UserText>
        )}
        {mayPlan && (
          <TickBox
            step={step}
            label={
              <Text span size="sm">
                This step is done
              </Text>
            }
            mt="xs"
          />
        )}
        {step.done_at && <UserText c="dimmed">{planOf(step)}</UserText>}
      </PanelPart>
    </div>
  );
}

/** The step that the address names, over whichever page lists it. */
export function OpenStep({ steps }: { steps: Step[] }): ReactNode {
  const { id, close } = useOpenRow();
  const { edition } = useSecurityAssessment().state;
  const step = steps.find((each) => each.id === id);
  if (!step) return null;
  const { topic } = step;
  return (
    <SidePanel title={topic.action} onClose={close}>
      <Group gap="xs">
        <PriorityBadge priority={step.priority} />
        <StateBadge step={step} />
        <Text size="sm" c="dimmed">
          Step {step.position} · {worthOf(step)}
        </Text>
      </Group>
      <PanelPart title="What to do">
        <UserText>{topic.recommendation}</UserText>
      </PanelPart>
      <AuditorsView topic={topic} />
      <Plan key={step.id} step={step} onSaved={close} />
      <PanelPart
        title={`${topic.name}: ${topic.score} out of ${EDITIONS[edition].subcategoryPoints}`}
      >
        <UserText c="dimmed">{topic.best_practice}</UserText>
        <TopicAnswers topic={topic} />
      </PanelPart>
      <PanelPart title="What helps">
        <WhatHelps topic={topic} />
      </PanelPart>
    </SidePanel>
  );
}
