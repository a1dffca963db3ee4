import { Fieldset, SimpleGrid, Text } from "@mantine/core";
import type { ReactNode } from "react";

interface Props {
  legend: string;
  description?: string;
  children: ReactNode;
}

/** Related fields, two to a row where there is room. */
export function FieldGroup({ legend, description, children }: Props): ReactNode {
  return (
    <Fieldset
      variant="unstyled"
      mb="sm"
      legend={legend}
      styles={{ legend: { fontSize: "1rem", fontWeight: 650, marginBottom: 4 } }}
    >
      {description && (
        <Text size="sm" c="dimmed">
          {description}
        </Text>
      )}
      <SimpleGrid cols={{ base: 1, sm: 2 }} mt="xs" verticalSpacing="sm">
        {children}
      </SimpleGrid>
    </Fieldset>
  );
}
