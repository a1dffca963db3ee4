import { CircleCheck } from "lucide-react";
import type { ReactNode } from "react";
import { authStatus, signIn } from "#web/lib/auth.ts";
import { useObservable } from "#web/lib/observable.ts";
import { EmptyState } from "#web/ui/EmptyState.tsx";
import { usePageTitle } from "#web/ui/PageHeader.tsx";
import { Panel } from "#web/ui/Panel.tsx";
import { TaskButton } from "#web/ui/TaskButton.tsx";

interface Props {
  title: string;
  email: string;
  children?: ReactNode;
}

/** The last step of whatever leaves someone with a new way to sign in. */
export function ReadyToSignIn({ title, email, children }: Props): ReactNode {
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
          {children} You sign in as {email}.
        </EmptyState>
      </div>
    </Panel>
  );
}
