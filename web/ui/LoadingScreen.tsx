import { Loader, Stack } from "@mantine/core";
import { type ReactNode, useState } from "react";
import { recallBrand, useWornBrand } from "#web/lib/brand.ts";
import { Logo } from "./Logo.tsx";

export function LoadingScreen(): ReactNode {
  const [lastBrand] = useState(recallBrand);
  useWornBrand(lastBrand);
  return (
    <Stack role="status" aria-label="Loading" h="100dvh" align="center" justify="center" gap="xl">
      <Logo size={44} />
      <Loader size="sm" />
    </Stack>
  );
}
