import { Anchor } from "@mantine/core";
import type { ReactNode } from "react";
import { Link } from "react-router-dom";
import { formatDate } from "#domain/common";
import { type Citation, EVIDENCE_LABELS, evidencePath } from "#domain/evidence";
import { useSession } from "#web/lib/session.ts";
import { useRead } from "#web/lib/use-live.ts";
import { UserText } from "#web/ui/UserText.tsx";
import { CitedProjectDocument } from "./CitedEvidence.generated.ts";

/** A link only for a reader who can open the project. An auditor often cannot. */
export function CitedEvidence({ citation }: { citation: Citation }): ReactNode {
  const { group } = useSession();
  const { kind, on, place, summary } = citation;
  const { data } = useRead(CitedProjectDocument, { projectId: place.project.id });
  const source = `${EVIDENCE_LABELS[kind]}, ${formatDate(on)}`;
  return (
    <UserText>
      {data?.project_by_pk ? (
        <Anchor
          component={Link}
          to={evidencePath(group, place)}
          inherit
          fw={600}
          underline="always"
        >
          {source}
        </Anchor>
      ) : (
        <b>{source}</b>
      )}
      . {summary}
    </UserText>
  );
}
