import { Image, UnstyledButton } from "@mantine/core";
import { useDisclosure } from "@mantine/hooks";
import { type ReactNode, useEffect, useState } from "react";
import { fetchBlob } from "#web/lib/http.ts";
import { Dialog } from "#web/ui/Dialog.tsx";
import type { StoredFile } from "./Download.tsx";

/** An <img> cannot send the bearer token, so the file is fetched and given an address here. */
export function useFileUrl(id: string): string | undefined {
  const [url, setUrl] = useState<string>();
  useEffect(() => {
    let isWanted = true;
    let made: string | undefined;
    const show = (blob: Blob): void => {
      if (!isWanted) return;
      made = URL.createObjectURL(blob);
      setUrl(made);
    };
    // The file's own link reports a failure, so the preview can simply stay away.
    fetchBlob(`/api/files/${id}`).then(show, () => undefined);
    return () => {
      isWanted = false;
      if (made) URL.revokeObjectURL(made);
    };
  }, [id]);
  return url;
}

/** A thumbnail that opens the whole picture. */
export function ImagePreview({ file }: { file: StoredFile }): ReactNode {
  const url = useFileUrl(file.id);
  const [isOpen, { open, close }] = useDisclosure();
  if (!url) return null;
  return (
    <>
      <UnstyledButton aria-label={`View ${file.name}`} onClick={open}>
        <Image
          src={url}
          alt=""
          w="auto"
          h={112}
          miw={52}
          maw={200}
          radius="sm"
          bd="1px solid var(--line)"
        />
      </UnstyledButton>
      {isOpen && (
        <Dialog size="auto" title={file.name} onClose={close}>
          <Image src={url} alt={file.name} fit="contain" mah="75dvh" />
        </Dialog>
      )}
    </>
  );
}
