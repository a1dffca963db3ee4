import { FileButton, Group, Image } from "@mantine/core";
import { Upload } from "lucide-react";
import { type ReactNode, useRef, useState } from "react";
import { LOGO_PIXELS, LOGO_TOO_LARGE, LOGO_TYPES, MAX_LOGO_BYTES } from "#domain/branding";
import { formatFileSize } from "#domain/common";
import { messageOf } from "#web/lib/errors.ts";
import { upload } from "#web/lib/http.ts";
import { useSession } from "#web/lib/session.ts";
import { toastSuccess } from "#web/lib/toast.ts";
import { useAction } from "#web/lib/use-action.ts";
import { BusyButton } from "#web/ui/BusyButton.tsx";
import { Notice } from "#web/ui/Notice.tsx";
import { Panel } from "#web/ui/Panel.tsx";
import { TaskButton } from "#web/ui/TaskButton.tsx";
import { RemoveLogoDocument } from "./BrandingPage.generated.ts";

const GUIDANCE =
  `A PNG or JPEG of up to ${formatFileSize(MAX_LOGO_BYTES)} and ${LOGO_PIXELS.most} pixels a ` +
  "side. It is shown on white, in place of your name, so a wide one with the name in it is best.";

export function LogoPanel({ logoUrl }: { logoUrl: string | null | undefined }): ReactNode {
  const { refresh } = useSession();
  const removeLogo = useAction(RemoveLogoDocument);
  const forgetChoice = useRef<() => void>(null);
  const [isSending, setSending] = useState(false);
  const [problem, setProblem] = useState<string>();

  async function send(file: File): Promise<void> {
    setProblem(undefined);
    setSending(true);
    try {
      if (file.size > MAX_LOGO_BYTES) throw new Error(LOGO_TOO_LARGE);
      await upload("/api/logos", file);
      toastSuccess("Logo saved");
      refresh();
    } catch (error) {
      setProblem(`${file.name}: ${messageOf(error)}`);
    }
    setSending(false);
    forgetChoice.current?.();
  }

  async function remove(): Promise<void> {
    await removeLogo({});
    toastSuccess("Logo removed");
    refresh();
  }

  return (
    <Panel title="Logo" description={GUIDANCE}>
      {problem && (
        <Notice role="alert" colour="red" title="The logo was not saved">
          {problem}
        </Notice>
      )}
      <Group gap="xs">
        {logoUrl && (
          <Image src={logoUrl} alt="Your logo" h={56} w="auto" maw={240} fit="contain" mr="md" />
        )}
        <FileButton
          accept={LOGO_TYPES.join(",")}
          resetRef={forgetChoice}
          onChange={(file) => file && void send(file)}
        >
          {(button) => (
            <BusyButton
              {...button}
              variant="default"
              loading={isSending}
              leftSection={<Upload size={16} aria-hidden />}
            >
              {logoUrl ? "Replace logo" : "Upload logo"}
            </BusyButton>
          )}
        </FileButton>
        {logoUrl && (
          <TaskButton variant="default" run={remove}>
            Remove logo
          </TaskButton>
        )}
      </Group>
    </Panel>
  );
}
