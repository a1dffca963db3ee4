import { Anchor } from "@mantine/core";
import { useFormikContext } from "formik";
import type { ReactNode } from "react";
import { Link } from "react-router-dom";
import { FINISHED_STAGES, duplicateProblem, projectPath } from "#domain/projects";
import { useSession } from "#web/lib/session.ts";
import { useRead } from "#web/lib/use-live.ts";
import { Notice } from "#web/ui/Notice.tsx";
import { ProjectsUnderWayDocument } from "./DuplicateNotice.generated.ts";

/** Says, before the form is sent, what the server would refuse it for. */
export function DuplicateNotice(): ReactNode {
  const { group } = useSession();
  const { values } = useFormikContext<{ organisationId: string; projectTypeId: string }>();
  const { organisationId, projectTypeId } = values;
  const { data } = useRead(ProjectsUnderWayDocument, { organisationId, finished: FINISHED_STAGES });
  const underWay = data?.project.find(({ project_type_id }) => project_type_id === projectTypeId);
  if (!underWay) return null;
  return (
    <Notice role="status" colour="orange">
      {duplicateProblem(underWay)}{" "}
      <Anchor component={Link} to={projectPath(group, underWay)} underline="always" inherit>
        Open it
      </Anchor>
    </Notice>
  );
}
