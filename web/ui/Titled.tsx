import { Anchor, Text } from "@mantine/core";
import type { ReactNode } from "react";
import { Link } from "react-router-dom";

interface Props {
  title: string | null;
  to?: string;
  /** Joined on a second line. Any that is missing is left out. */
  details?: (string | null | undefined | false)[];
}

/** What a row is about, linked to its page where it has one. */
export function Titled({ title, to, details = [] }: Props): ReactNode {
  return (
    <div style={{ overflowWrap: "anywhere" }}>
      {to ? (
        <Anchor component={Link} to={to} size="sm" fw={600}>
          {title}
        </Anchor>
      ) : (
        <Text size="sm" fw={600}>
          {title}
        </Text>
      )}
      <Text size="xs" c="dimmed">
        {details.filter(Boolean).join(" · ")}
      </Text>
    </div>
  );
}
