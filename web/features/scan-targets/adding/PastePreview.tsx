import { Box, Text } from "@mantine/core";
import { useDebouncedValue } from "@mantine/hooks";
import { useFormikContext } from "formik";
import type { ReactNode } from "react";
import { type DisplayStatus, countOf, joined } from "#domain/common";
import { TARGET_LIMITS, type Verdict } from "#domain/scan-targets";
import { messageOf } from "#web/lib/errors.ts";
import { useRead } from "#web/lib/use-live.ts";
import { Notice } from "#web/ui/Notice.tsx";
import { StatusBadge } from "#web/ui/StatusBadge.tsx";
import { UserText } from "#web/ui/UserText.tsx";
import classes from "../targets.module.css";
import {
  PreviewScanTargetsDocument,
  type PreviewScanTargetsQuery,
} from "./PastePreview.generated.ts";

type Entry = PreviewScanTargetsQuery["previewScanTargets"]["entries"][number];

/** In the order that they are listed: what needs attention comes first. */
const VERDICTS: Record<Verdict, DisplayStatus> = {
  problem: { label: "Problem", colour: "red" },
  duplicate: { label: "Duplicate", colour: "grey" },
  new: { label: "New", colour: "green" },
};

function Entries({ entries }: { entries: Entry[] }): ReactNode {
  const having = (verdict: string): Entry[] => entries.filter((each) => each.verdict === verdict);
  const tally = joined(
    ", ",
    `${countOf(having("new").length, "target")} to add`,
    having("duplicate").length > 0 && countOf(having("duplicate").length, "duplicate"),
    having("problem").length > 0 && countOf(having("problem").length, "problem"),
  );
  return (
    <div>
      <Text size="sm" fw={600} mb={6} role="status">
        {tally}
      </Text>
      <ul className={classes.preview} aria-label="Preview" tabIndex={0}>
        {Object.entries(VERDICTS).flatMap(([verdict, status]) =>
          having(verdict).map(({ line, text, value, message }, index) => (
            <li key={`${verdict} ${index}`}>
              <Box miw={0}>
                <UserText fw={500} lineClamp={3}>
                  {value ?? text}
                </UserText>
                <UserText size="xs" c="dimmed" lineClamp={4}>
                  {joined(" · ", `Line ${line}`, message)}
                </UserText>
              </Box>
              <Box flex="none">
                <StatusBadge status={status} />
              </Box>
            </li>
          )),
        )}
      </ul>
    </div>
  );
}

/** What would become of each entry in the form's text. */
export function PastePreview(): ReactNode {
  const { values } = useFormikContext<{ projectId: number; text: string }>();
  // One character past the limit is enough to be told about it.
  const [text] = useDebouncedValue(values.text.slice(0, TARGET_LIMITS.pastedCharacters + 1), 250);
  const { data, error } = useRead(PreviewScanTargetsDocument, {
    projectId: values.projectId,
    text,
  });
  if (error) {
    return (
      <Notice role="status" colour="orange" title="This could not be checked">
        {messageOf(error)}
      </Notice>
    );
  }
  if (!data) return null;
  const { scansInternet, entries } = data.previewScanTargets;
  return (
    <>
      {entries.length > 0 && <Entries entries={entries} />}
      {!scansInternet && (
        <Notice colour="blue" title="This portal does not scan the internet">
          It looks up no names, and takes only the addresses that its operator has allowed. A demo
          allows just its own practice site. You can still import a report about any system.
        </Notice>
      )}
    </>
  );
}
