import { Checkbox, FileButton, Text } from "@mantine/core";
import { Upload } from "lucide-react";
import { type ReactNode, useRef, useState } from "react";
import { countOf, dayOf, daysBetween, formatDate, formatDateTime, joined } from "#domain/common";
import type { SupportChanges } from "#domain/devices";
import { messageOf } from "#web/lib/errors.ts";
import { upload } from "#web/lib/http.ts";
import { useLive } from "#web/lib/use-live.ts";
import { BusyButton } from "#web/ui/BusyButton.tsx";
import { Facts } from "#web/ui/Facts.tsx";
import { Loaded } from "#web/ui/Loaded.tsx";
import { Notice } from "#web/ui/Notice.tsx";
import { Panel } from "#web/ui/Panel.tsx";
import {
  SupportSourceDocument,
  type SupportSourceSubscription,
} from "./SupportSource.generated.ts";

/** Apple, Google and Microsoft each bring out a release about once a year, at different times. */
const STALE_DAYS = 180;

function SourceFacts({ os_support_source: [source] }: SupportSourceSubscription): ReactNode {
  if (!source) return null;
  const facts = [
    { label: "Dates as of", value: formatDate(source.as_of) },
    { label: "Loaded from", value: source.file_name ?? "The list that comes with Gatehouse" },
    { label: "Loaded", value: formatDateTime(source.loaded_at) },
  ];
  return (
    <>
      {daysBetween(source.as_of, dayOf(new Date())) > STALE_DAYS && (
        <Notice colour="orange" title="These dates may be out of date">
          They are more than {STALE_DAYS} days old, so newer releases will show as unknown.
        </Notice>
      )}
      <Facts facts={facts} />
      {source.credit && (
        <Text size="xs" c="dimmed" style={{ overflowWrap: "anywhere" }}>
          Source: {source.credit}
        </Text>
      )}
    </>
  );
}

function describe({ added, changed, removed, kept }: SupportChanges): string {
  return joined(
    " ",
    `${countOf(added, "release")} added, ${changed} changed and ${removed} removed.`,
    kept > 0 && `${countOf(kept, "change")} made here stayed in place of the file's.`,
  );
}

export function SupportSource(): ReactNode {
  const reset = useRef<() => void>(null);
  const [replacesEdits, setReplacesEdits] = useState(false);
  const [isSending, setIsSending] = useState(false);
  const [outcome, setOutcome] = useState<{ isLoaded: boolean; text: string }>();

  async function load(file: File): Promise<void> {
    setOutcome(undefined);
    setIsSending(true);
    const path = `/api/os-support?replacesEdits=${replacesEdits}`;
    const outcome = await upload<SupportChanges>(path, file).then(
      (changes) => ({ isLoaded: true, text: describe(changes) }),
      (error: unknown) => ({ isLoaded: false, text: messageOf(error) }),
    );
    setOutcome({ ...outcome, text: `${file.name}: ${outcome.text}` });
    setIsSending(false);
    reset.current?.();
  }

  const choose = (
    <FileButton accept=".json" resetRef={reset} onChange={(file) => file && void load(file)}>
      {(button) => (
        <BusyButton
          {...button}
          variant="default"
          loading={isSending}
          leftSection={<Upload size={16} aria-hidden />}
        >
          Load a newer file
        </BusyButton>
      )}
    </FileButton>
  );
  return (
    <Panel
      title="Support dates"
      description="When each operating system stops getting security fixes. Devices in a Plus audit are judged by these."
      aside={choose}
    >
      {outcome && (
        <Notice
          role="alert"
          colour={outcome.isLoaded ? "green" : "red"}
          title={outcome.isLoaded ? "Loaded" : "Not loaded"}
        >
          {outcome.text}
        </Notice>
      )}
      <Loaded result={useLive(SupportSourceDocument, {})}>
        {(data) => <SourceFacts {...data} />}
      </Loaded>
      <Checkbox
        label="Let the next file replace changes made here"
        checked={replacesEdits}
        onChange={({ currentTarget }) => setReplacesEdits(currentTarget.checked)}
      />
    </Panel>
  );
}
