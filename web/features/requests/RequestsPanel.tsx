import { Anchor, Text } from "@mantine/core";
import type { ReactNode } from "react";
import { Link } from "react-router-dom";
import { useSession } from "#web/lib/session.ts";
import { Loaded } from "#web/ui/Loaded.tsx";
import { Panel } from "#web/ui/Panel.tsx";
import { AskButton } from "./AskButton.tsx";
import { RequestTable } from "./RequestTable.tsx";
import { requestViewsFor, useRequests } from "./use-requests.ts";

const SHOWN = 5;

/** The head of the user's queue, or of their organisation's requests, for the home page. */
export function RequestsPanel(): ReactNode {
  const user = useSession();
  const [view] = requestViewsFor(user);
  const result = useRequests(view, { limit: SHOWN, offset: 0 });
  const total = result.data?.account_request_aggregate.aggregate?.count ?? 0;
  const none = (
    <Text size="sm" c="dimmed" px="lg" pb="lg">
      {view.whenEmpty}.
    </Text>
  );
  return (
    <Panel title="Requests" flush aside={user.group !== "platform" && <AskButton size="xs" />}>
      <Loaded result={result}>
        {({ account_request: requests }) => <RequestTable requests={requests} empty={none} />}
      </Loaded>
      {total > SHOWN && (
        <Anchor component={Link} to="/requests" size="sm" fw={500} display="block" px="lg" py="sm">
          See all {total} requests
        </Anchor>
      )}
    </Panel>
  );
}
