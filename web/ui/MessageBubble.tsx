import { Text } from "@mantine/core";
import type { ReactNode } from "react";
import { formatDateTime } from "#domain/common";
import classes from "./MessageBubble.module.css";
import { UserText } from "./UserText.tsx";

interface Props {
  author: string;
  authorRole?: string;
  at: string;
  /** From the reader's side of the thread. */
  isOwn: boolean;
  children: string;
}

export function MessageBubble({ author, authorRole, at, isOwn, children }: Props): ReactNode {
  return (
    <div className={classes.message} data-own={isOwn || undefined}>
      <Text size="xs" c="dimmed" mb={2}>
        <b>{author}</b>
        {authorRole && `, ${authorRole}`} · {formatDateTime(at)}
      </Text>
      <UserText>{children}</UserText>
    </div>
  );
}
