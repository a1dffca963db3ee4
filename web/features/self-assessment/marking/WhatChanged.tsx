import { Stack, Text } from "@mantine/core";
import type { ReactNode } from "react";
import { type Reply, answerText, differs } from "#domain/question-sets";
import { FileLinks } from "#web/features/files/index.ts";
import { Difference } from "#web/ui/Difference.tsx";
import { Notice } from "#web/ui/Notice.tsx";
import classes from "./marking.module.css";

interface Props {
  before?: Reply;
  after: Reply;
  title?: string;
}

export function WhatChanged(props: Props): ReactNode {
  const { before, after, title = "Changed since the last round" } = props;
  if (!before) return <Notice colour="blue">This question is new in this round.</Notice>;
  if (!differs(before, after)) return <Notice colour="orange">The answer has not changed.</Notice>;
  const only = (reply: Reply, other: Reply): Reply["files"] =>
    reply.files.filter(({ id }) => !other.files.some((file) => file.id === id));
  const files = { "Files added": only(after, before), "Files removed": only(before, after) };
  return (
    <Stack gap={4} className={classes.guidance}>
      <Text size="sm" fw={600}>
        {title}
      </Text>
      <Difference before={answerText(before)} after={answerText(after)} />
      {Object.entries(files).map(
        ([label, list]) =>
          list.length > 0 && (
            <div key={label}>
              <Text size="xs" c="dimmed">
                {label}
              </Text>
              <FileLinks files={list} />
            </div>
          ),
      )}
    </Stack>
  );
}
