import { Button, type ButtonProps } from "@mantine/core";
import type { ComponentProps, ReactNode } from "react";

type Props = ButtonProps & Omit<ComponentProps<"button">, keyof ButtonProps>;

/** Ignores presses while it is `loading`. Mantine's own is disabled then, which drops the focus. */
export function BusyButton({ onClick, ...button }: Props): ReactNode {
  const { loading, disabled } = button;
  return (
    <Button
      {...button}
      aria-disabled={loading || undefined}
      onClick={loading ? (event) => event.preventDefault() : onClick}
      renderRoot={(root: ComponentProps<"button">) => <button {...root} disabled={disabled} />}
    />
  );
}
