import { Text } from "@mantine/core";
import { VenetianMask } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { formatTime } from "#domain/common";
import { currentActing, keepActing, switchTo, withoutLastChoice } from "#web/lib/acting.ts";
import { useSession } from "#web/lib/session.ts";
import { useAction } from "#web/lib/use-action.ts";
import { TaskButton } from "#web/ui/TaskButton.tsx";
import { EndImpersonationDocument } from "./ImpersonationBanner.generated.ts";
import classes from "./Shell.module.css";

/** Gives a function that returns this tab to its real user, and ends the grant if there is one. */
export function useEndImpersonation(): () => Promise<void> {
  const end = useAction(EndImpersonationDocument);
  return async () => {
    const grant = currentActing()?.grant;
    if (!grant) return;
    keepActing(withoutLastChoice());
    // The way out must work offline too. The grant then runs out by itself.
    await end({ grantId: grant.id }).catch(console.error);
  };
}

export function ImpersonationBanner(): ReactNode {
  const { name, orgName, refresh } = useSession();
  const [endsAt] = useState(currentActing()?.grant?.endsAt);
  const endImpersonation = useEndImpersonation();
  useEffect(() => {
    if (!endsAt) return undefined;
    // The server then refuses the grant, and the guard steps back from it.
    const timer = setTimeout(refresh, Date.parse(endsAt) - Date.now() + 500);
    return () => clearTimeout(timer);
  }, [endsAt, refresh]);
  if (!endsAt) return null;

  const stop = async (): Promise<void> => {
    await endImpersonation();
    switchTo(currentActing(), "/client/users");
  };
  return (
    <section aria-label="Acting as another user" className={classes.banner}>
      <VenetianMask size={20} aria-hidden />
      <Text size="sm" flex={1}>
        You are acting as <strong>{name}</strong> of {orgName}, until {formatTime(endsAt)}.
      </Text>
      <TaskButton size="xs" variant="default" flex="none" run={stop}>
        Stop acting
      </TaskButton>
    </section>
  );
}
