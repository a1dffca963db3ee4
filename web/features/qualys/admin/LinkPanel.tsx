import { Button, Group } from "@mantine/core";
import { type ReactNode, useState } from "react";
import { Link } from "react-router-dom";
import { useScanningProject } from "#web/features/findings/index.ts";
import { together, useLive } from "#web/lib/use-live.ts";
import { Loaded } from "#web/ui/Loaded.tsx";
import { Panel } from "#web/ui/Panel.tsx";
import { LinkDialog, UnlinkDialog } from "./LinkDialogs.tsx";
import { QualysConnectionsDocument, QualysLinksDocument } from "./connections.generated.ts";
import {
  CONNECTIONS_PATH,
  type Connection,
  type LinkDetails,
  describeScope,
} from "./connections.ts";

function Controls(props: { link: LinkDetails | undefined; connections: Connection[] }): ReactNode {
  const [open, setOpen] = useState<"link" | "unlink">();
  const close = (): void => setOpen(undefined);
  if (props.connections.length === 0) {
    return (
      <Button component={Link} to={CONNECTIONS_PATH} variant="default">
        Connect Qualys
      </Button>
    );
  }
  return (
    <Group gap="xs">
      <Button variant="default" onClick={() => setOpen("link")}>
        {props.link ? "Change link" : "Link to Qualys"}
      </Button>
      {props.link && (
        <Button variant="default" onClick={() => setOpen("unlink")}>
          Unlink
        </Button>
      )}
      {open === "link" && <LinkDialog {...props} onClose={close} />}
      {open === "unlink" && <UnlinkDialog onClose={close} />}
    </Group>
  );
}

/** Only a platform admin may decide which hosts a project receives. */
export function LinkPanel(): ReactNode {
  const where = { project_id: { _eq: useScanningProject().project.id } };
  const result = together(
    useLive(QualysLinksDocument, { where, limit: 1, offset: 0 }),
    useLive(QualysConnectionsDocument, {}),
  );
  return (
    <Loaded result={result}>
      {({ qualys_link: [link], qualys_connection: connections }) => (
        <Panel
          title="Hosts from Qualys"
          description={link ? describeScope(link) : "This project receives nothing from Qualys."}
          aside={<Controls link={link} connections={connections} />}
        />
      )}
    </Loaded>
  );
}
