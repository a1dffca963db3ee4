import { SegmentedControl } from "@mantine/core";
import type { ReactNode } from "react";
import { toChoices } from "#domain/notifications";
import { type SessionUser, useSession } from "#web/lib/session.ts";
import { useAction } from "#web/lib/use-action.ts";
import { useRead } from "#web/lib/use-live.ts";
import { useUrlState } from "#web/lib/use-url-state.ts";
import { Loaded } from "#web/ui/Loaded.tsx";
import { Notice } from "#web/ui/Notice.tsx";
import { ClientList } from "./ClientList.tsx";
import { FirmSwitches } from "./FirmSwitches.tsx";
import {
  NotificationChoicesDocument,
  type NotificationChoicesQuery,
  SetMyNotificationDocument,
} from "./NotificationSettingsPage.generated.ts";
import { AllClientsSwitches, OneClientSwitches } from "./PartnerSwitches.tsx";
import { SwitchPanels } from "./SwitchPanels.tsx";

const SCOPE_LABELS = {
  me: "My settings",
  "all-clients": "All clients",
  "one-client": "One client",
  everyone: "Defaults for everyone",
};

type Scope = keyof typeof SCOPE_LABELS;

function scopesOf({ role, group, flags }: SessionUser): Scope[] {
  if (role === "platform-admin") return ["me", "everyone"];
  if (group !== "partner") return ["me"];
  const hasGlobalLayer = flags.includes("partner-global-notifications");
  return hasGlobalLayer ? ["me", "all-clients", "one-client"] : ["me", "one-client"];
}

interface Props {
  scope: Scope;
  stored: NotificationChoicesQuery;
  reload: () => void;
}

function ScopeSwitches({ scope, stored, reload }: Props): ReactNode {
  const { email } = useSession();
  const clientId = useUrlState().id("client");
  const save = useAction(SetMyNotificationDocument);
  const firm = toChoices([...stored.groups, ...stored.types]);
  const own = toChoices(stored.own);
  switch (scope) {
    case "everyone":
      return <FirmSwitches stored={firm} reload={reload} />;
    case "all-clients":
      return <AllClientsSwitches beneath={[firm, own]} />;
    case "one-client":
      if (!clientId) return <ClientList />;
      return <OneClientSwitches key={clientId} clientId={clientId} beneath={[firm, own]} />;
    case "me":
      return (
        <SwitchPanels
          title="Mail to you"
          description={
            `What is sent to ${email}. Your inbox here still gets everything, and mail about ` +
            "your account, your access or a revoked result is always sent."
          }
          beneath={[firm]}
          layer={{ stored: own, save, reload }}
        />
      );
  }
}

export default function NotificationSettingsPage(): ReactNode {
  const user = useSession();
  const url = useUrlState();
  const result = useRead(NotificationChoicesDocument, {});
  const scopes = scopesOf(user);
  const scope = url.oneOf("for", scopes) ?? "me";
  return (
    <>
      {user.impersonatorName && (
        <Notice colour="grey">Only {user.name} can change these settings.</Notice>
      )}
      {scopes.length > 1 && (
        <SegmentedControl
          aria-label="Settings for"
          w="fit-content"
          data={scopes.map((value) => ({ value, label: SCOPE_LABELS[value] }))}
          value={scope}
          onChange={(chosen) => url.set({ for: chosen, client: "", search: "" })}
        />
      )}
      <Loaded result={result}>
        {(stored) => <ScopeSwitches scope={scope} stored={stored} reload={result.retry} />}
      </Loaded>
    </>
  );
}
