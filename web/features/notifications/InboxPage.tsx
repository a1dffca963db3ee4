import { Anchor, Group, Text, VisuallyHidden } from "@mantine/core";
import { BellOff, CheckCheck } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "react-router-dom";
import { useSession } from "#web/lib/session.ts";
import { toastError } from "#web/lib/toast.ts";
import { useAction } from "#web/lib/use-action.ts";
import { together, useLive } from "#web/lib/use-live.ts";
import { useUrlState } from "#web/lib/use-url-state.ts";
import { EmptyState } from "#web/ui/EmptyState.tsx";
import { FilterSelect, Pager, Toolbar } from "#web/ui/ListControls.tsx";
import { Loaded } from "#web/ui/Loaded.tsx";
import { PageHeader } from "#web/ui/PageHeader.tsx";
import { Panel, Rows } from "#web/ui/Panel.tsx";
import { TaskButton } from "#web/ui/TaskButton.tsx";
import { UserText } from "#web/ui/UserText.tsx";
import { UnreadCountDocument } from "./InboxButton.generated.ts";
import {
  InboxCountDocument,
  InboxDocument,
  type InboxSubscription,
  MarkAllNotificationsReadDocument,
  MarkNotificationReadDocument,
} from "./InboxPage.generated.ts";
import { MessageHeading } from "./MessageHeading.tsx";
import classes from "./inbox.module.css";

function Item({ item }: { item: InboxSubscription["inbox_item"][number] }): ReactNode {
  const { impersonatorName, orgId } = useSession();
  const mark = useAction(MarkNotificationReadDocument);
  const markRead = (): Promise<unknown> => mark({ itemId: item.id });
  const isUnread = item.read_at === null;
  const mayMark = isUnread && !impersonatorName;
  return (
    <li className={isUnread ? classes.unread : undefined}>
      <MessageHeading at={item.created_at}>
        <UserText fw={isUnread ? 650 : 450}>
          {isUnread && <VisuallyHidden>Unread: </VisuallyHidden>}
          {item.subject}
        </UserText>
      </MessageHeading>
      <UserText c="dimmed" mt={2}>
        {item.body}
      </UserText>
      <Group gap="0 12px" mt={4} mih={26}>
        <Anchor
          component={Link}
          to={item.link_path}
          size="sm"
          fw={500}
          onClick={mayMark ? () => void markRead().catch(toastError) : undefined}
        >
          {item.link_label}
        </Anchor>
        {item.organisation && item.organisation.id !== orgId && (
          <Text size="sm" c="dimmed">
            {item.organisation.name}
          </Text>
        )}
        {mayMark && (
          <TaskButton
            variant="default"
            size="compact-xs"
            h={24}
            ml="auto"
            aria-label={`Mark as read: ${item.subject}`}
            run={markRead}
          >
            Mark as read
          </TaskButton>
        )}
      </Group>
    </li>
  );
}

function MarkAllButton(): ReactNode {
  const markAll = useAction(MarkAllNotificationsReadDocument);
  const { data } = useLive(UnreadCountDocument, {});
  return (
    <TaskButton
      variant="default"
      ml="auto"
      leftSection={<CheckCheck size={16} aria-hidden />}
      disabled={data?.unread.aggregate?.count === 0}
      run={() => markAll({})}
    >
      Mark all as read
    </TaskButton>
  );
}

export default function InboxPage(): ReactNode {
  const { impersonatorName, name, roles } = useSession();
  const url = useUrlState();
  const showsUnread = url.get("show") === "unread";
  const where = showsUnread ? { read_at: { _is_null: true } } : {};
  const result = together(
    useLive(InboxDocument, { where, ...url.paging }),
    useLive(InboxCountDocument, { where }),
  );
  const ownDescription = roles.length > 1 ? "Each of your roles has its own inbox." : undefined;
  return (
    <>
      <PageHeader
        title="Inbox"
        description={impersonatorName ? `Only ${name} can mark these as read.` : ownDescription}
      />
      <Panel flush>
        <Toolbar>
          <FilterSelect
            name="show"
            label="Show"
            all="Everything"
            options={[{ value: "unread", label: "Unread" }]}
          />
          {!impersonatorName && <MarkAllButton />}
        </Toolbar>
        <Loaded result={result}>
          {({ inbox_item: items, inbox_item_aggregate: { aggregate } }) => (
            <>
              {aggregate?.count === 0 && (
                <EmptyState icon={BellOff} title={showsUnread ? "Nothing unread" : "No news yet"}>
                  What other people do that concerns you appears here as it happens.
                </EmptyState>
              )}
              <Rows>
                {items.map((item) => (
                  <Item key={item.id} item={item} />
                ))}
              </Rows>
              <Pager total={aggregate?.count} />
            </>
          )}
        </Loaded>
      </Panel>
    </>
  );
}
