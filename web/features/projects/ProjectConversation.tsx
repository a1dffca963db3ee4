import { Button, Stack, Text } from "@mantine/core";
import { type ReactNode, useState } from "react";
import { formatDateTime } from "#domain/common";
import { messageInput } from "#domain/projects";
import { roleLabel } from "#domain/tenancy";
import { useSession } from "#web/lib/session.ts";
import { useLive } from "#web/lib/use-live.ts";
import { Columns } from "#web/ui/Columns.tsx";
import { Loaded } from "#web/ui/Loaded.tsx";
import { MessageBubble } from "#web/ui/MessageBubble.tsx";
import { Panel } from "#web/ui/Panel.tsx";
import { UserText } from "#web/ui/UserText.tsx";
import { Form, SubmitButton } from "#web/ui/form/Form.tsx";
import { TextAreaField } from "#web/ui/form/fields.tsx";
import { MessagesDocument, TimelineDocument } from "./ProjectConversation.generated.ts";
import classes from "./ProjectConversation.module.css";
import { useSendMessage } from "./use-send-message.ts";

const BATCH = 30;

/** The newest rows, and a button for more while there may be some. */
function useGrowingLimit(): [limit: number, moreButton: (shown: number) => ReactNode] {
  const [limit, setLimit] = useState(BATCH);
  return [
    limit,
    (shown) =>
      shown >= limit && (
        <Button variant="subtle" size="xs" onClick={() => setLimit(limit + BATCH)}>
          Show earlier
        </Button>
      ),
  ];
}

function Timeline({ projectId }: { projectId: number }): ReactNode {
  const [limit, moreButton] = useGrowingLimit();
  return (
    <Panel title="Timeline">
      <Loaded result={useLive(TimelineDocument, { projectId, limit })}>
        {({ project_activity: entries }) => (
          <>
            <ol className={classes.timeline}>
              {entries.map(({ id, summary, reason, actor_name, created_at }) => (
                <li key={id}>
                  <div>
                    <UserText fw={600}>{summary}</UserText>
                    {reason && <UserText>{reason}</UserText>}
                    <Text size="xs" c="dimmed">
                      {actor_name ?? "Automatic"} · {formatDateTime(created_at)}
                    </Text>
                  </div>
                </li>
              ))}
            </ol>
            {moreButton(entries.length)}
          </>
        )}
      </Loaded>
    </Panel>
  );
}

function Thread({ projectId }: { projectId: number }): ReactNode {
  const { userId } = useSession();
  const [limit, moreButton] = useGrowingLimit();
  return (
    <Loaded result={useLive(MessagesDocument, { projectId, limit })}>
      {({ project_message: messages }) => (
        <Stack role="log" aria-label="Messages" gap="sm">
          {moreButton(messages.length)}
          {messages.length === 0 && <Text size="sm">No messages yet.</Text>}
          {messages.toReversed().map((message) => (
            <MessageBubble
              key={message.id}
              author={message.author_name}
              authorRole={roleLabel(message.author_role)}
              at={message.created_at}
              isOwn={message.author_id === userId}
            >
              {message.body}
            </MessageBubble>
          ))}
        </Stack>
      )}
    </Loaded>
  );
}

interface Props {
  project: { id: number; audited_by: string | null };
}

/** The message thread and the timeline, which every type of project has. */
export function ProjectConversation({ project }: Props): ReactNode {
  const { role, userId } = useSession();
  const send = useSendMessage(project.id);
  const mayWrite = role !== "auditor" || project.audited_by === userId;
  return (
    <Columns asideWidth={380} aside={<Timeline projectId={project.id} />}>
      <Panel title="Messages" description="Seen by the customer, its IT partner and the auditors.">
        <Thread projectId={project.id} />
        {mayWrite ? (
          <Form
            schema={messageInput}
            initialValues={{ body: "" }}
            resetOnSuccess
            onSubmit={({ body }) => send(body.trim())}
          >
            <TextAreaField name="body" label="Your message" />
            <SubmitButton>Send message</SubmitButton>
          </Form>
        ) : (
          <Text size="sm" c="dimmed">
            Only the assigned auditor can write here.
          </Text>
        )}
      </Panel>
    </Columns>
  );
}
