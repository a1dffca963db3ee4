import { Button, Group, Image, Stack, Text } from "@mantine/core";
import { useTimeout } from "@mantine/hooks";
import { QrCode } from "lucide-react";
import { type ReactNode, useState } from "react";
import { countOf, formatTime } from "#domain/common";
import { type EvidenceSubject, SCREENSHOT_LINK_MINUTES } from "#domain/plus-checks";
import { usePlus } from "#web/features/plus/index.ts";
import { useAction } from "#web/lib/use-action.ts";
import { CopyButton } from "#web/ui/CopyButton.tsx";
import { Dialog } from "#web/ui/Dialog.tsx";
import { Notice } from "#web/ui/Notice.tsx";
import { TaskButton } from "#web/ui/TaskButton.tsx";
import {
  CreateScreenshotLinkDocument,
  type CreateScreenshotLinkMutation,
} from "./changes.generated.ts";

type ScreenshotLink = CreateScreenshotLinkMutation["createScreenshotLink"];

function Code({ link, renew }: { link: ScreenshotLink; renew: () => Promise<void> }): ReactNode {
  const [hasExpired, setExpired] = useState(false);
  useTimeout(() => setExpired(true), SCREENSHOT_LINK_MINUTES * 60_000, { autoInvoke: true });
  if (hasExpired) {
    return (
      <>
        <Notice colour="orange">This code has expired.</Notice>
        <TaskButton run={renew}>Make a new code</TaskButton>
      </>
    );
  }
  return (
    <>
      <Image src={link.qrCode} alt="QR code for the phone's camera" w={240} h={240} mx="auto" />
      <Text size="sm">
        Point the phone's camera at this code, or send the link to its user. Anyone who has it can
        upload until {formatTime(link.expiresAt)}, with no sign-in. They cannot see any file.
      </Text>
      <CopyButton text={link.url}>Copy link</CopyButton>
    </>
  );
}

interface Props {
  subject: EvidenceSubject;
  name: string;
  fileCount: number;
}

export function PhoneLinkButton({ subject, name, fileCount }: Props): ReactNode {
  const projectId = usePlus().project.id;
  const create = useAction(CreateScreenshotLinkDocument);
  const [link, setLink] = useState<ScreenshotLink>();
  const makeLink = async (): Promise<void> => {
    const { createScreenshotLink } = await create({ projectId, ...subject });
    setLink(createScreenshotLink);
  };
  const close = (): void => setLink(undefined);
  return (
    <>
      <TaskButton
        variant="default"
        size="xs"
        leftSection={<QrCode size={14} aria-hidden />}
        run={makeLink}
      >
        Upload from the phone
      </TaskButton>
      {link && (
        <Dialog title={`Screenshots of ${name}`} onClose={close}>
          <Stack>
            <Code key={link.url} link={link} renew={makeLink} />
            <Group justify="space-between">
              <Text size="sm" fw={500} role="status">
                {fileCount > 0 ? `${countOf(fileCount, "file")} so far` : "Waiting for the phone…"}
              </Text>
              <Button onClick={close}>Done</Button>
            </Group>
          </Stack>
        </Dialog>
      )}
    </>
  );
}
