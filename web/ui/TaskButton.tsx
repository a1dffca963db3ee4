import { type ButtonProps } from "@mantine/core";
import { type ReactNode, useState } from "react";
import { toastError } from "#web/lib/toast.ts";
import { BusyButton } from "./BusyButton.tsx";

interface Props extends ButtonProps {
  run: () => Promise<unknown>;
  "aria-label"?: string;
}

/** A button that shows its work, cannot be pressed twice, and reports a failure. */
export function TaskButton({ run, loading, ...button }: Props): ReactNode {
  const [isRunning, setRunning] = useState(false);
  const start = (): void => {
    setRunning(true);
    run()
      .catch(toastError)
      .finally(() => setRunning(false));
  };
  return <BusyButton {...button} loading={isRunning || loading} onClick={start} />;
}
