import { useState } from "react";
import { formatFileSize } from "#domain/common";
import {
  IMPORTS_PATH,
  IMPORT_LIMITS,
  type ImportCounts,
  type ImportPreview,
} from "#domain/imports";
import { messageOf } from "#web/lib/errors.ts";
import { upload } from "#web/lib/http.ts";
import { renewSocket } from "#web/lib/socket.ts";
import { useUrlState } from "#web/lib/use-url-state.ts";

export interface ImportState {
  previewed?: { file: File; preview: ImportPreview };
  working?: { label: string; percent: number };
  problem?: string;
  imported?: ImportCounts;
}

export interface Import extends ImportState {
  choose: (file: File) => Promise<void>;
  confirm: () => Promise<void>;
  cancel: () => void;
}

/** A copy, so that what is imported is what was previewed, even if the file is edited meanwhile. */
async function snapshot(file: File): Promise<File> {
  if (file.size > IMPORT_LIMITS.bytes) {
    throw new Error(`A file can be at most ${formatFileSize(IMPORT_LIMITS.bytes)}.`);
  }
  return new File([await file.arrayBuffer()], file.name);
}

/** The server keeps nothing between the preview and the import, so the file is sent for each. */
export function useImport(partnerId: string): Import {
  const [state, setState] = useState<ImportState>({});
  const url = useUrlState();

  function send<Reply>(path: string, file: File, afterwards: string): Promise<Reply> {
    const show = (percent: number): void => {
      const label = percent < 100 ? `Sending ${file.name}…` : afterwards;
      setState(({ previewed }) => ({ previewed, working: { label, percent } }));
    };
    show(0);
    return upload<Reply>(path, file, show);
  }

  async function choose(chosen: File): Promise<void> {
    setState({});
    // The last file's page and filter could hide this one's rows.
    url.set({ show: "" }, { replace: true });
    try {
      const file = await snapshot(chosen);
      const path = `${IMPORTS_PATH}/preview?partner=${partnerId}`;
      const preview = await send<ImportPreview>(path, file, "Checking each row…");
      setState({ previewed: { file, preview } });
    } catch (error) {
      setState({ problem: `${chosen.name}: ${messageOf(error)}` });
    }
  }

  async function confirm(): Promise<void> {
    const { previewed } = state;
    if (!previewed) return;
    const path = `${IMPORTS_PATH}?partner=${partnerId}&skip=${previewed.preview.rowsWithProblems}`;
    try {
      const { counts } = await send<{ counts: ImportCounts }>(path, previewed.file, "Saving…");
      // The open socket knows only the clients that the partner had when it opened.
      renewSocket();
      setState({ imported: counts });
    } catch (error) {
      setState({ previewed, problem: messageOf(error) });
    }
  }

  return { ...state, choose, confirm, cancel: () => setState({}) };
}
