import { Button, Group, Text } from "@mantine/core";
import { type ReactNode, useState } from "react";
import { Link, useNavigate } from "react-router-dom";
import { countOf, dayOf, formatDate, joined, listOf } from "#domain/common";
import {
  firstDayIfPublished,
  renumbering,
  successorOf,
  summariseChanges,
} from "#domain/question-editor";
import { versionInUse } from "#domain/question-sets";
import { useAction } from "#web/lib/use-action.ts";
import { Dialog } from "#web/ui/Dialog.tsx";
import { ConfirmDialog } from "#web/ui/form/FormDialog.tsx";
import { LIST_PATH } from "../paths.ts";
import { useOpenSet } from "../set/open-set.ts";
import { type OpenPreview, useOpenPreview } from "./open-preview.ts";
import {
  DiscardPreviewDocument,
  PublishPreviewDocument,
  RenumberPreviewDocument,
} from "./preview.generated.ts";

interface Props {
  onClose: () => void;
}

/** As it was when the dialog opened, so that an edit made behind the dialog is not swept along. */
function useAsOpened(): OpenPreview["asSeen"] {
  return useState(useOpenPreview().asSeen)[0];
}

export function DiscardDialog({ onClose }: Props): ReactNode {
  const asOpened = useAsOpened();
  const discard = useAction(DiscardPreviewDocument);
  const navigate = useNavigate();
  return (
    <ConfirmDialog
      dangerous
      title="Discard the preview"
      description="Every admin's edits to it are lost. To keep them, export it first."
      done="Preview discarded"
      run={() => discard(asOpened).then(() => navigate(LIST_PATH))}
      onClose={onClose}
    />
  );
}

function NotReady({ count, onClose }: Props & { count: number }): ReactNode {
  return (
    <Dialog title="This cannot be published yet" onClose={onClose}>
      <Text size="sm">It has {countOf(count, "problem")} to mend first.</Text>
      <Group justify="flex-end" mt="lg">
        <Button component={Link} to="?tab=problems" onClick={onClose}>
          See the problems
        </Button>
      </Group>
    </Dialog>
  );
}

export function PublishDialog({ onClose }: Props): ReactNode {
  const { content, changes, problems } = useOpenSet();
  const { live } = useOpenPreview();
  const asOpened = useAsOpened();
  const publish = useAction(PublishPreviewDocument);
  const navigate = useNavigate();
  if (problems.length > 0) return <NotReady count={problems.length} onClose={onClose} />;

  const today = dayOf(new Date());
  const firstDay = firstDayIfPublished(content.effectiveFrom, today);
  const replaced = versionInUse(live, firstDay);
  const successor = successorOf(live, firstDay);
  const description = joined(
    " ",
    `${summariseChanges(changes)}.`,
    `From ${firstDay === today ? "today" : formatDate(firstDay)}, new projects take ${content.name}`,
    `in place of ${replaced?.name ?? "nothing"}.`,
    successor &&
      `On ${formatDate(successor.effective_from)}, ${successor.name} takes over from it.`,
    "Running projects keep their questions. Once it is published, it cannot be changed.",
  );
  return (
    <ConfirmDialog
      title="Publish this version"
      description={description}
      done={`${content.name} published`}
      run={() => publish(asOpened).then(() => navigate(LIST_PATH))}
      onClose={onClose}
    />
  );
}

function RenumberDialog({ changes, onClose }: Props & { changes: string[] }): ReactNode {
  const asOpened = useAsOpened();
  const renumber = useAction(RenumberPreviewDocument);
  return (
    <ConfirmDialog
      title="Renumber the questions"
      description={
        `This closes gaps, and follows the order of the list: ${listOf(changes)}. ` +
        "Conditions follow their questions. A number that is quoted in guidance stays as it is."
      }
      done="Questions renumbered"
      run={() => renumber(asOpened)}
      onClose={onClose}
    />
  );
}

/** Shown only while there is a gap, or something out of order. */
export function RenumberButton(): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const changes = [...renumbering(useOpenSet().content)].map(([from, to]) => `${from} to ${to}`);
  return (
    <>
      {changes.length > 0 && (
        <Button variant="default" size="xs" onClick={() => setOpen(true)}>
          Renumber {countOf(changes.length, "question")}
        </Button>
      )}
      {isOpen && <RenumberDialog changes={changes} onClose={() => setOpen(false)} />}
    </>
  );
}
