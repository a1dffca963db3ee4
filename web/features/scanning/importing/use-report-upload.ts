import { useWindowEvent } from "@mantine/hooks";
import { useEffect, useRef, useState } from "react";
import { upload } from "#web/lib/http.ts";

export interface Receipt {
  scanId: string;
  isRepeat: boolean;
}

interface ReportUpload {
  /** Set only while a file is on its way. */
  percent: number | undefined;
  send: (file: File, scannedOn: string) => Promise<Receipt>;
}

/** The browser streams the file from disk. The upload stops if its component goes. */
export function useReportUpload(projectId: number): ReportUpload {
  const [percent, setPercent] = useState<number>();
  const sending = useRef<AbortController>(null);
  useEffect(() => () => sending.current?.abort(), []);
  useWindowEvent("beforeunload", (event) => {
    if (sending.current) event.preventDefault();
  });

  async function send(file: File, scannedOn: string): Promise<Receipt> {
    const path = `/api/projects/${projectId}/scan-reports${scannedOn && `?scannedOn=${scannedOn}`}`;
    sending.current = new AbortController();
    setPercent(0);
    try {
      return await upload<Receipt>(path, file, setPercent, sending.current.signal);
    } finally {
      sending.current = null;
      setPercent(undefined);
    }
  }
  return { percent, send };
}
