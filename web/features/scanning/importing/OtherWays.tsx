import { Anchor, Code, Stack, Text } from "@mantine/core";
import type { ReactNode } from "react";
import { Link } from "react-router-dom";
import { useScanningProject } from "#web/features/findings/index.ts";
import classes from "../scanning.module.css";

const WRAPPED = { whiteSpace: "pre-wrap", overflowWrap: "anywhere" } as const;

export function OtherWays(): ReactNode {
  const { project } = useScanningProject();
  const address = `${location.origin}/api/projects/${project.id}/scan-reports?name=FILE`;
  const request = [
    'curl -X POST -T FILE -H "Authorization: Bearer $TOKEN"',
    '-H "Content-Type: application/octet-stream"',
    `"${address}"`,
  ].join(" \\\n  ");
  return (
    <details className={classes.figures}>
      <summary>Import from a script instead</summary>
      <Stack gap="xs">
        <Text size="sm">
          From anywhere, with an{" "}
          <Anchor component={Link} to="/settings/api-tokens" underline="always" inherit>
            API token
          </Anchor>
          :
        </Text>
        <Code block style={WRAPPED}>
          {request}
        </Code>
        <Text size="sm">On the server itself:</Text>
        <Code block style={WRAPPED}>
          gatehouse scan import FILE --project {project.id}
        </Code>
      </Stack>
    </details>
  );
}
