import { CircleCheck } from "lucide-react";
import type { ReactNode } from "react";
import { authStatus, signIn } from "#web/lib/auth.ts";
import { useObservable } from "#web/lib/observable.ts";
import { EmptyState } from "#web/ui/EmptyState.tsx";
import { usePageTitle } from "#web/ui/PageHeader.tsx";
import { Panel } from "#web/ui/Panel.tsx";
import { TaskButton } from "#web/ui/TaskButton.tsx";

/** The last step of whatever leaves someone with a new way to sign in. */
export function ReadyToSignIn({ title, email }: { title: string; email: string }): ReactNode {
  usePageTitle(title);
  const isStarting = useObservable(authStatus) === "loading";
  const button = (
    <TaskButton run={() => signIn(email)} loading={isStarting}>
      Continue to sign in
    </TaskButton>
  );
  return (
    <Panel>
      <div role="status">
        <EmptyState level={1} icon={CircleCheck} title={title} action={button}>
          You sign in as {email}.
        </EmptyState>
      </div>
    </Panel>
  );
}
