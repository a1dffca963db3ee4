import { Stack } from "@mantine/core";
import { Send } from "lucide-react";
import { type ReactNode, useState } from "react";
import { messageOf } from "#web/lib/errors.ts";
import { useAction } from "#web/lib/use-action.ts";
import { useLive } from "#web/lib/use-live.ts";
import { Notice } from "#web/ui/Notice.tsx";
import { TaskButton } from "#web/ui/TaskButton.tsx";
import { UserText } from "#web/ui/UserText.tsx";
import { SendTestMailDocument, TestMailDocument } from "./TestMailButton.generated.ts";

function Delivery({ mailId }: { mailId: string }): ReactNode {
  const { data, error } = useLive(TestMailDocument, { id: mailId });
  const mail = data?.mail;
  if (!mail && error) return <Notice colour="red">{messageOf(error)}</Notice>;
  switch (mail?.state) {
    case "sent":
      return (
        <Notice colour="green" title="The mail server accepted it">
          <UserText>Check that it arrives at {mail.to_address}.</UserText>
        </Notice>
      );
    case "failed":
      return (
        <Notice colour="red" title="It could not be sent">
          <UserText>{mail.last_error}</UserText>
        </Notice>
      );
    case "outbox":
      return (
        <Notice colour="orange" title="It reached only the outbox">
          No mail server is set up. Set SMTP_URL and MAIL_FROM, then restart the portal.
        </Notice>
      );
    default:
      return <Notice colour="blue">Sending…</Notice>;
  }
}

/** Mails the platform admin who presses it, and shows how that went. */
export default function TestMailButton(): ReactNode {
  const send = useAction(SendTestMailDocument);
  const [mailId, setMailId] = useState<string>();
  const run = async (): Promise<void> => setMailId((await send({})).sendTestMail.mailId);
  return (
    <Stack gap={mailId ? "sm" : 0} align="flex-start">
      <TaskButton variant="default" leftSection={<Send size={16} aria-hidden />} run={run}>
        Send a test mail
      </TaskButton>
      <div role="status">{mailId && <Delivery key={mailId} mailId={mailId} />}</div>
    </Stack>
  );
}
