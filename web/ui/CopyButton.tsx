import { Button, type ButtonProps } from "@mantine/core";
import { useClipboard } from "@mantine/hooks";
import { Check, Copy } from "lucide-react";
import type { ReactNode } from "react";

interface Props extends ButtonProps {
  text: string;
  "aria-label"?: string;
}

export function CopyButton({ text, children = "Copy", ...button }: Props): ReactNode {
  const { copy, copied, error } = useClipboard();
  const Icon = copied ? Check : Copy;
  const outcome = error ? "Could not copy" : copied && "Copied";
  return (
    <Button
      variant="default"
      leftSection={<Icon size={15} aria-hidden />}
      onClick={() => copy(text)}
      {...button}
    >
      <span aria-live="polite">{outcome || children}</span>
    </Button>
  );
}
