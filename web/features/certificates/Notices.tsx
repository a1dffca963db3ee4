import { Anchor } from "@mantine/core";
import type { ReactNode } from "react";
import { Link } from "react-router-dom";
import { PLUS_WINDOW_DAYS, isRenewalDue, plusEligibility } from "#domain/certificates";
import { dayOf, formatDate } from "#domain/common";
import { projectPath } from "#domain/projects";
import { useSession } from "#web/lib/session.ts";
import { Notice } from "#web/ui/Notice.tsx";
import { RenewalCover } from "./RenewalCover.tsx";
import type { Certificates } from "./use-certificates.ts";

interface Props {
  certificates: Certificates;
}

function RenewalNotice({ certificates }: Props): ReactNode {
  const { organisationId, current, renewal, isRenewalOnScreen } = certificates;
  const { group } = useSession();
  const today = dayOf(new Date());
  if (isRenewalOnScreen || !isRenewalDue(current, today)) return null;
  if (renewal) {
    return (
      <Notice colour="blue" title="Renewal has begun">
        <Anchor
          component={Link}
          to={projectPath(group, renewal)}
          c="inherit"
          size="sm"
          underline="always"
        >
          Open {renewal.name}
        </Anchor>
      </Notice>
    );
  }
  return (
    <Notice colour="orange" title="Due for renewal">
      A new assessment renews it, and the new certificate runs from the day of its issue.
      {current.some((each) => each.project_id !== null) &&
        " It can start from last year's answers."}
      <RenewalCover organisationId={organisationId} />
    </Notice>
  );
}

function PlusNotice({ certificates }: Props): ReactNode {
  const plus = plusEligibility(certificates.current, dayOf(new Date()));
  switch (plus.status) {
    case "eligible":
      return (
        <Notice colour="green" title="Eligible for Cyber Essentials Plus">
          The Plus audit must be complete by {formatDate(plus.lastDay)}.
          {plus.schemeLastDay &&
            ` The scheme counts months, so its own limit is ${formatDate(plus.schemeLastDay)}.`}
        </Notice>
      );
    case "closed":
      // This is the new assessment.
      if (certificates.isRenewalOnScreen) return null;
      return (
        <Notice colour="grey" title="Plus needs a new assessment first">
          Plus must follow within {PLUS_WINDOW_DAYS} days of Cyber Essentials. The last day was{" "}
          {formatDate(plus.lastDay)}.
        </Notice>
      );
    default:
      return null;
  }
}

export function Notices(props: Props): ReactNode {
  return (
    <>
      <RenewalNotice {...props} />
      <PlusNotice {...props} />
    </>
  );
}
