import { Anchor, Group } from "@mantine/core";
import type { ReactNode } from "react";
import { Link } from "react-router-dom";
import { READINESS_PATH, asReadiness, describeVerdict } from "#domain/readiness";
import { useSession } from "#web/lib/session.ts";
import { useLive } from "#web/lib/use-live.ts";
import { LoadFailure } from "#web/ui/Loaded.tsx";
import { Panel } from "#web/ui/Panel.tsx";
import { ReadinessBadge } from "./ReadinessBadge.tsx";
import { OrganisationReadinessDocument } from "./ReadinessView.generated.ts";

const TITLE = "Would you pass today?";

/** For a customer's home page. It is absent until there is some evidence. */
export function ReadinessTile(): ReactNode {
  const { orgId: organisationId } = useSession();
  const { data, error, retry } = useLive(OrganisationReadinessDocument, { organisationId });
  if (error && !data) {
    return (
      <Panel title={TITLE}>
        <LoadFailure error={error} retry={retry} />
      </Panel>
    );
  }
  const [readiness] = data?.readiness ?? [];
  if (!readiness?.has_evidence) return null;
  const aside = (
    <Group gap="md">
      <ReadinessBadge status={asReadiness(readiness.status)} />
      <Anchor component={Link} to={READINESS_PATH} size="sm" fw={600}>
        See why
      </Anchor>
    </Group>
  );
  return <Panel title={TITLE} description={describeVerdict(readiness.controls)} aside={aside} />;
}
