import type { ReactNode } from "react";
import { dayOf, daysBetween, formatDate } from "#domain/common";
import { asReadiness } from "#domain/readiness";
import { useLive } from "#web/lib/use-live.ts";
import { Columns } from "#web/ui/Columns.tsx";
import { Loaded } from "#web/ui/Loaded.tsx";
import { Notice } from "#web/ui/Notice.tsx";
import { ComingUp } from "./ComingUp.tsx";
import { ControlPanel } from "./ControlPanel.tsx";
import { FirstEvidence } from "./FirstEvidence.tsx";
import { History, LatestChanges } from "./History.tsx";
import { NextSteps } from "./NextSteps.tsx";
import {
  OrganisationReadinessDocument,
  type OrganisationReadinessSubscription,
} from "./ReadinessView.generated.ts";
import { Verdict } from "./Verdict.tsx";

interface Props {
  organisationId: string;
  readiness: OrganisationReadinessSubscription["readiness"][number];
}

function Evaluated({ organisationId, readiness }: Props): ReactNode {
  const { controls, outlook, evaluated_on: evaluatedOn } = readiness;
  const today = dayOf(new Date());
  const shared = { organisationId, today };
  return (
    <>
      {daysBetween(evaluatedOn, today) > 1 && (
        <Notice colour="orange" title="This is out of date">
          It should be checked every day, but was last checked on {formatDate(evaluatedOn)}.
        </Notice>
      )}
      <Verdict
        status={asReadiness(readiness.status)}
        controls={controls}
        since={readiness.status_since}
        evaluatedOn={evaluatedOn}
      />
      <Columns
        asideWidth={340}
        aside={<ComingUp {...shared} outlook={outlook} />}
        last={controls.map((result) => (
          <ControlPanel key={result.control} {...shared} result={result} />
        ))}
      >
        <NextSteps organisationId={organisationId} controls={controls} />
      </Columns>
      <History {...shared} />
      <LatestChanges organisationId={organisationId} />
    </>
  );
}

/** Everything below the heading, for the page and for a client's tab. */
export function ReadinessView({ organisationId }: { organisationId: string }): ReactNode {
  return (
    <Loaded result={useLive(OrganisationReadinessDocument, { organisationId })}>
      {({ readiness: [readiness] }) => {
        if (readiness?.has_evidence) {
          return <Evaluated organisationId={organisationId} readiness={readiness} />;
        }
        // A certificate from elsewhere is no evidence, but it does expire.
        const outlook = readiness?.outlook ?? [];
        return (
          <>
            <FirstEvidence organisationId={organisationId} />
            {outlook.length > 0 && (
              <ComingUp
                organisationId={organisationId}
                outlook={outlook}
                today={dayOf(new Date())}
              />
            )}
          </>
        );
      }}
    </Loaded>
  );
}
