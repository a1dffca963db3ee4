import { Group, Text } from "@mantine/core";
import { type ReactNode, useState } from "react";
import { Navigate } from "react-router-dom";
import type { SecondFactorOffer } from "#domain/accounts";
import { authStatus, signOut } from "#web/lib/auth.ts";
import { useObservable } from "#web/lib/observable.ts";
import { LoadingScreen } from "#web/ui/LoadingScreen.tsx";
import { PageHeader } from "#web/ui/PageHeader.tsx";
import { Panel } from "#web/ui/Panel.tsx";
import { PublicFrame } from "#web/ui/PublicFrame.tsx";
import { TaskButton } from "#web/ui/TaskButton.tsx";
import { EnrolForm, requestOffer } from "./EnrolForm.tsx";

/** Where the guard sends staff whose role is held back until they use one-time codes. */
export default function TwoStepPage(): ReactNode {
  const status = useObservable(authStatus);
  const [offer, setOffer] = useState<SecondFactorOffer>();
  if (status === "loading") return <LoadingScreen />;
  if (status !== "authenticated") return <Navigate to="/" replace />;
  return (
    <PublicFrame>
      <PageHeader
        title="Set up two-step sign-in"
        description="The firm requires it of all its staff."
        actions={
          <TaskButton variant="default" run={signOut}>
            Sign out
          </TaskButton>
        }
      />
      <Panel>
        {offer ? (
          <EnrolForm offer={offer} />
        ) : (
          <>
            <Text size="sm">
              You need an authenticator app on your phone. From then on you sign in with your
              password and a 6-digit code from the app.
            </Text>
            <Group>
              <TaskButton run={() => requestOffer().then(setOffer)}>Set up an app</TaskButton>
            </Group>
          </>
        )}
      </Panel>
    </PublicFrame>
  );
}
