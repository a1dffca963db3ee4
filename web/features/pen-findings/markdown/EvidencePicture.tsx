import { Image, UnstyledButton } from "@mantine/core";
import { useDisclosure } from "@mantine/hooks";
import type { ReactNode } from "react";
import type { Evidence } from "#domain/pen-test";
import { useFileUrl } from "#web/features/files/index.ts";
import { Dialog } from "#web/ui/Dialog.tsx";
import classes from "./markdown.module.css";

/** Made of spans, since Markdown puts a picture inside a paragraph. */
export function EvidencePicture(props: { evidence: Evidence; alt?: string }): ReactNode {
  const { fileId, name, caption } = props.evidence;
  const words = [caption, props.alt].find(Boolean) ?? name;
  const url = useFileUrl(fileId);
  const [isOpen, { open, close }] = useDisclosure();
  return (
    <span className={classes.picture}>
      {url && (
        <UnstyledButton aria-label={`Enlarge ${words}`} onClick={open}>
          <img src={url} alt={words} />
        </UnstyledButton>
      )}
      <span className={classes.caption}>{words}</span>
      {isOpen && (
        <Dialog size="auto" title={words} onClose={close}>
          <Image src={url} alt={words} fit="contain" />
        </Dialog>
      )}
    </span>
  );
}
