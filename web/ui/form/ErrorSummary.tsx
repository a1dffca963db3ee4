import { Anchor, Stack } from "@mantine/core";
import { type ReactNode, useEffect, useRef } from "react";
import { Notice } from "../Notice.tsx";

export interface Problem {
  message: string;
  /** The id of the field to go to. */
  fieldId?: string;
}

const TITLE_PREFIX = "Error: ";

function focusField(id: string): void {
  const field = document.getElementById(id);
  field?.scrollIntoView({ block: "center" });
  (field?.querySelector<HTMLElement>("input, select, textarea, button") ?? field)?.focus();
}

function Problems({ problems }: { problems: Problem[] }): ReactNode {
  const summary = useRef<HTMLDivElement>(null);
  useEffect(() => {
    summary.current?.focus();
    document.title = TITLE_PREFIX + document.title.replace(TITLE_PREFIX, "");
    return () => {
      document.title = document.title.replace(TITLE_PREFIX, "");
    };
  }, []);
  return (
    <Notice ref={summary} tabIndex={-1} role="alert" colour="red" title="There is a problem">
      <Stack gap={4} mt={4}>
        {problems.map(({ message, fieldId }) =>
          fieldId ? (
            <Anchor
              key={fieldId}
              href={`#${fieldId}`}
              size="sm"
              c="var(--tone)"
              underline="always"
              onClick={(event) => {
                event.preventDefault();
                focusField(fieldId);
              }}
            >
              {message}
            </Anchor>
          ) : (
            <span key={message}>{message}</span>
          ),
        )}
      </Stack>
    </Notice>
  );
}

/** Takes the focus when it appears, and again at each new `attempt`. */
export function ErrorSummary(props: { problems: Problem[]; attempt: number }): ReactNode {
  return props.problems.length > 0 && <Problems key={props.attempt} problems={props.problems} />;
}
