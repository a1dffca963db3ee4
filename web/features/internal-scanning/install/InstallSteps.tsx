import { Box, Code, Group, Stack, Text, Title } from "@mantine/core";
import type { ReactNode } from "react";
import type { InstallStep } from "#domain/internal-scanning";
import { CopyButton } from "#web/ui/CopyButton.tsx";

/** A browser would otherwise break a line after a flag's hyphen. */
function inWholeWords(command: string): ReactNode[] {
  return command.split(/(\s+)/).map((part, place) =>
    part.trim() ? (
      <span key={place} style={{ display: "inline-block" }}>
        {part}
      </span>
    ) : (
      part
    ),
  );
}

export function InstallSteps({ steps }: { steps: InstallStep[] }): ReactNode {
  return (
    <Stack component="ol" gap="lg" m={0} p={0} style={{ listStyle: "none" }}>
      {steps.map(({ title, text, command }, index) => (
        <li key={title}>
          <Group justify="space-between" align="flex-end" gap="xs" mb="xs">
            <Box flex="1 1 240px">
              <Title order={3}>{steps.length > 1 ? `${index + 1}. ${title}` : title}</Title>
              <Text size="sm" c="dimmed">
                {text}
              </Text>
            </Box>
            <CopyButton size="xs" text={command} aria-label={`Copy the command: ${title}`} />
          </Group>
          <Code block style={{ whiteSpace: "pre-wrap", overflowWrap: "anywhere" }}>
            {inWholeWords(command)}
          </Code>
        </li>
      ))}
    </Stack>
  );
}
