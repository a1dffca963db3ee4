import { Button } from "@mantine/core";
import { MailCheck } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "react-router-dom";
import { EmptyState } from "#web/ui/EmptyState.tsx";
import { usePageTitle } from "#web/ui/PageHeader.tsx";
import { Panel } from "#web/ui/Panel.tsx";

const TITLE = "Check your email";

export function CheckYourMail({ children }: { children: ReactNode }): ReactNode {
  usePageTitle(TITLE);
  const back = (
    <Button component={Link} to="/" variant="default">
      Back to sign in
    </Button>
  );
  return (
    <Panel>
      <div role="status">
        <EmptyState level={1} icon={MailCheck} title={TITLE} action={back}>
          {children}
        </EmptyState>
      </div>
    </Panel>
  );
}
