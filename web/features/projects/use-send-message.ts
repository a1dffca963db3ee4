import { useRef } from "react";
import { violates } from "#web/lib/errors.ts";
import { newKey } from "#web/lib/new-key.ts";
import { useAction } from "#web/lib/use-action.ts";
import { SendMessageDocument } from "./ProjectConversation.generated.ts";

/** A lost reply looks like a failure, so a message keeps its key until it is known to have landed. */
export function useSendMessage(projectId: number): (body: string) => Promise<void> {
  const insert = useAction(SendMessageDocument);
  const unconfirmed = useRef<{ projectId: number; body: string; key: string }>(undefined);
  return async (body) => {
    const last = unconfirmed.current;
    const isRepeat = last?.body === body && last.projectId === projectId;
    const message = isRepeat ? last : { projectId, body, key: newKey() };
    unconfirmed.current = message;
    await insert(message).catch((error: unknown) => {
      if (!violates(error, "message_sent_once")) throw error;
    });
    unconfirmed.current = undefined;
  };
}
