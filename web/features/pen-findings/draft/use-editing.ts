import { useClient } from "urql";
import { DRAFT_FIELDS, SECTIONS, fieldValue } from "#domain/pen-findings";
import type { Evidence } from "#domain/pen-test";
import { type Versioned, shownValue } from "#web/lib/autosave.ts";
import { upload } from "#web/lib/http.ts";
import { type Saving, useAutosave } from "#web/lib/use-autosave.ts";
import { CaptionDraftEvidenceDocument, SaveDraftFieldDocument } from "../writing.generated.ts";
import { PenDraftNowDocument, type WorkingDraftFragment } from "./draft.generated.ts";

export type WorkingDraft = WorkingDraftFragment & { evidences: Evidence[] };

function withEvidences(row: WorkingDraftFragment): WorkingDraft {
  const evidences = row.evidence.map(({ id, name, caption }) => ({ fileId: id, name, caption }));
  return { ...row, evidences };
}

/** A part is a field, by its name, or a caption, by its file's id. */
export interface Editing extends Saving<string> {
  /** With the words that this user has typed and the server has yet to send back. */
  draft: WorkingDraft;
  address: { projectId: number; findingId: string };
  valueOf: (part: string) => string;
  /** A choice is saved at once, and typing after a pause. */
  edit: (part: string, value: string, how?: "chosen") => void;
  attach: (file: File) => Promise<Evidence>;
  /** Saves everything, and gives the finding as the server then has it. */
  settle: () => Promise<WorkingDraft>;
}

function storedPart(row: WorkingDraftFragment, part: string): Versioned<string> {
  const field = DRAFT_FIELDS.find((each) => each === part);
  if (field)
    return { value: fieldValue(row, field), version: row.field_edits[field]?.version ?? 0 };
  const evidence = row.evidence.find(({ id }) => id === part);
  return { value: evidence?.caption ?? "", version: evidence?.version ?? 0 };
}

/** Browsers give every pasted picture the same name. */
function named(file: File, count: number): File {
  return file.name === "image.png" ? new File([file], `Screenshot ${count + 1}.png`) : file;
}

export function useEditing(row: WorkingDraftFragment): Editing {
  const client = useClient();
  const address = { projectId: row.project_id, findingId: row.id };

  async function readNow(): Promise<WorkingDraftFragment | undefined> {
    const { data } = await client.query(
      PenDraftNowDocument,
      { id: row.id },
      { requestPolicy: "network-only" },
    );
    return data?.pen_finding_by_pk ?? undefined;
  }

  const { autosave, drafts } = useAutosave<string>(`pen-finding/${row.id}`, {
    async write(part, { value, version }) {
      const { data, error } = DRAFT_FIELDS.some((field) => field === part)
        ? await client.mutation(SaveDraftFieldDocument, { ...address, field: part, value, version })
        : await client.mutation(CaptionDraftEvidenceDocument, {
            ...address,
            fileId: part,
            caption: value,
            version,
          });
      return { row: error ? null : data, error };
    },
    async read(part) {
      const latest = await readNow();
      return latest && storedPart(latest, part);
    },
    lockedMessage: "This finding can no longer be changed.",
  });

  const valueOf = (part: string): string => shownValue(storedPart(row, part), drafts[part]);
  const typed = ["title", "affected_entities", ...SECTIONS].map(
    (part) => [part, valueOf(part)] as const,
  );
  return {
    autosave,
    drafts,
    address,
    valueOf,
    draft: { ...withEvidences(row), ...Object.fromEntries(typed) },
    edit: (part, value, how) => autosave.edit(part, storedPart(row, part), value, how && 0),
    attach: (file) =>
      upload<Evidence>(
        `/api/projects/${row.project_id}/drafts/${row.id}/evidence`,
        named(file, row.evidence.length),
      ),
    async settle() {
      const latest = (await autosave.flush()) ? await readNow() : undefined;
      if (!latest) throw new Error("Some changes are not saved. Settle those first.");
      return withEvidences(latest);
    },
  };
}
