import { Button } from "@mantine/core";
import { Ban, Compass, Lock } from "lucide-react";
import type { ReactNode } from "react";
import { Link, useLocation } from "react-router-dom";
import { signOut } from "#web/lib/auth.ts";
import { EmptyState } from "#web/ui/EmptyState.tsx";
import { usePageTitle } from "#web/ui/PageHeader.tsx";
import { Panel } from "#web/ui/Panel.tsx";
import { PublicFrame } from "#web/ui/PublicFrame.tsx";
import { TaskButton } from "#web/ui/TaskButton.tsx";

const NOT_FOUND = {
  icon: Compass,
  title: "Page not found",
  text: "The address may be mistyped, or the page may not be open to your role.",
};

const NO_ACCESS: Record<string, typeof NOT_FOUND> = {
  "/not-authorized": {
    icon: Lock,
    title: "You do not have access yet",
    text: "Your account has no role here. Ask your IT partner or your account manager to add you.",
  },
  "/blocked": {
    icon: Ban,
    title: "Your organisation's access is paused",
    text: "Nothing has been deleted. Contact your IT partner or your account manager to restore it.",
  },
};

export default function DeadEndPage(): ReactNode {
  const reason = NO_ACCESS[useLocation().pathname] ?? NOT_FOUND;
  usePageTitle(reason.title);
  const wayOut =
    reason === NOT_FOUND ? (
      <Button component={Link} to="/">
        Go to the home page
      </Button>
    ) : (
      <TaskButton run={signOut}>Sign out</TaskButton>
    );
  return (
    <PublicFrame>
      <Panel>
        <EmptyState level={1} icon={reason.icon} title={reason.title} action={wayOut}>
          {reason.text}
        </EmptyState>
      </Panel>
    </PublicFrame>
  );
}
