import { SimpleGrid } from "@mantine/core";
import type { ReactNode } from "react";
import { TextField } from "#web/ui/form/fields.tsx";

export function NameFields(): ReactNode {
  return (
    <SimpleGrid cols={{ base: 1, xs: 2 }}>
      <TextField name="name" label="First name" autoComplete="given-name" />
      <TextField name="familyName" label="Last name" autoComplete="family-name" />
    </SimpleGrid>
  );
}
