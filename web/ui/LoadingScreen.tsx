import { Loader, Stack } from "@mantine/core";
import type { ReactNode } from "react";
import { Logo } from "./Logo.tsx";

export function LoadingScreen(): ReactNode {
  return (
    <Stack role="status" aria-label="Loading" h="100dvh" align="center" justify="center" gap="xl">
      <Logo size={44} />
      <Loader size="sm" />
    </Stack>
  );
}
