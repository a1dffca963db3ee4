import { Stack, Text, Title } from "@mantine/core";
import type { LucideIcon } from "lucide-react";
import type { ReactNode } from "react";
import classes from "./ui.module.css";

interface Props {
  icon: LucideIcon;
  title: string;
  /** 1 where this stands for the whole page. */
  level?: 1 | 2 | 3;
  action?: ReactNode;
  children?: ReactNode;
}

export function EmptyState({ icon: Icon, title, level = 2, action, children }: Props): ReactNode {
  return (
    <Stack align="center" ta="center" gap="xs" px="lg" py={40}>
      <div className={classes.stateIcon}>
        <Icon size={22} aria-hidden />
      </div>
      <Title order={level} size={level === 1 ? "h1" : "h3"}>
        {title}
      </Title>
      {children && (
        <Text c="dimmed" size="sm" maw={440} mb="xs">
          {children}
        </Text>
      )}
      {action}
    </Stack>
  );
}
