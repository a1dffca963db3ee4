import type { Client } from "urql";
import type { Mark } from "#domain/self-assessment";
import type { Versioned } from "#web/lib/autosave.ts";
import type { VersionedRows } from "#web/lib/use-autosave.ts";
import { SaveMarkDocument, StoredMarkDocument } from "./mark-rows.generated.ts";

export function versionedMark(row: Mark & { version: number }): Versioned<Mark> {
  return { value: { status: row.status, auditor_notes: row.auditor_notes }, version: row.version };
}

export function markRows(client: Client): VersionedRows<Mark> {
  return {
    lockedMessage: "These marks have been sent, or the assessment is no longer yours.",
    async write(id, { value, version }) {
      const changes = { ...value, version };
      const { data, error } = await client.mutation(SaveMarkDocument, { id, changes });
      return { row: data?.update_ce_answer_mark_by_pk, error };
    },
    async read(id) {
      const fresh = { requestPolicy: "network-only" } as const;
      const { data } = await client.query(StoredMarkDocument, { id }, fresh);
      return data?.ce_answer_mark_by_pk ? versionedMark(data.ce_answer_mark_by_pk) : undefined;
    },
  };
}
