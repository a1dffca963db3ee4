import { Anchor, Box, Group, Text } from "@mantine/core";
import { Inbox } from "lucide-react";
import type { ReactNode } from "react";
import { formatDateTime } from "#domain/common";
import { together, useLive } from "#web/lib/use-live.ts";
import { containing, useUrlState } from "#web/lib/use-url-state.ts";
import { EmptyState } from "#web/ui/EmptyState.tsx";
import { NoMatches, Pager, SearchBox } from "#web/ui/ListControls.tsx";
import { Loaded } from "#web/ui/Loaded.tsx";
import { PageHeader } from "#web/ui/PageHeader.tsx";
import { Panel, Rows } from "#web/ui/Panel.tsx";
import { UserText } from "#web/ui/UserText.tsx";
import {
  OutboxCountDocument,
  OutboxDocument,
  type OutboxSubscription,
} from "./OutboxPage.generated.ts";

function Mail({ mail }: { mail: OutboxSubscription["mail"][number] }): ReactNode {
  return (
    <li>
      <Group justify="space-between" gap="0 16px">
        <UserText fw={600}>{mail.subject}</UserText>
        <Text size="xs" c="dimmed">
          {formatDateTime(mail.created_at)}
        </Text>
      </Group>
      <UserText c="dimmed">{`To ${mail.to_name} <${mail.to_address}>`}</UserText>
      <UserText mt={6}>{mail.body}</UserText>
      <Anchor href={mail.link_url} size="sm" fw={500}>
        {mail.link_label}
      </Anchor>
    </li>
  );
}

export default function OutboxPage(): ReactNode {
  const url = useUrlState();
  const match = { _ilike: containing(url.get("search")) };
  const where = { _or: [{ to_address: match }, { to_name: match }, { subject: match }] };
  const result = together(
    useLive(OutboxDocument, { where, ...url.paging }),
    useLive(OutboxCountDocument, { where }),
  );
  const empty = url.get("search") ? <NoMatches /> : <EmptyState icon={Inbox} title="No mail yet" />;
  return (
    <>
      <PageHeader
        title="Mail outbox"
        description="Every message that the portal has written. Mail stays here and is not delivered."
      />
      <Panel flush>
        <Box px="lg" py="md">
          <SearchBox label="Search by recipient or subject" />
        </Box>
        <Loaded result={result}>
          {({ mail, mail_aggregate }) => (
            <>
              {mail.length === 0 && empty}
              <Rows>
                {mail.map((each) => (
                  <Mail key={each.id} mail={each} />
                ))}
              </Rows>
              <Pager total={mail_aggregate.aggregate?.count} />
            </>
          )}
        </Loaded>
      </Panel>
    </>
  );
}
