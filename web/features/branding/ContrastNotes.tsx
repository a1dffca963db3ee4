import { Button, Stack } from "@mantine/core";
import type { ReactNode } from "react";
import {
  type BrandColours,
  READABLE_CONTRAST,
  contrastOf,
  readableOn,
  readableShades,
} from "#domain/branding";
import { Notice } from "#web/ui/Notice.tsx";

interface Props {
  colours: BrandColours;
  onButtonText: (colour: string) => void;
}

/** Warns of what would be hard to read, and says what the portal adjusts by itself. */
export function ContrastNotes({ colours, onButtonText }: Props): ReactNode {
  const { primary, buttonText, accent } = colours;
  const contrast = contrastOf(buttonText, primary);
  const { ink, wash } = readableShades(colours);
  const better = readableOn(primary);
  return (
    <Stack gap="xs" role="status" aria-label="Contrast">
      {contrast < READABLE_CONTRAST && (
        <Notice colour="orange" title="Button text will be hard to read">
          Its contrast with the primary colour is {Math.floor(contrast * 10) / 10} to 1, and should
          be at least {READABLE_CONTRAST} to 1.
          <Button
            variant="default"
            size="xs"
            mt="xs"
            display="block"
            onClick={() => onButtonText(better)}
          >
            Use {better === "#FFFFFF" ? "white" : "black"} text
          </Button>
        </Notice>
      )}
      {ink !== primary && (
        <Notice colour="grey">
          To stay readable, links and focus rings will be a darker shade of the primary: {ink}.
        </Notice>
      )}
      {wash !== accent && (
        <Notice colour="grey">Behind text, the accent will be a paler shade: {wash}.</Notice>
      )}
    </Stack>
  );
}
