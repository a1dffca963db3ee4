import { SearchX } from "lucide-react";
import type { ReactNode } from "react";
import type { Choices } from "#domain/notifications";
import { useFlag } from "#web/lib/session.ts";
import { useAction } from "#web/lib/use-action.ts";
import { together, useRead } from "#web/lib/use-live.ts";
import { EmptyState } from "#web/ui/EmptyState.tsx";
import { Loaded } from "#web/ui/Loaded.tsx";
import { BackLink } from "#web/ui/PageHeader.tsx";
import {
  AllClientsChoicesDocument,
  OneClientChoicesDocument,
  ResetAllClientsNotificationsDocument,
  ResetClientNotificationsDocument,
  SetAllClientsNotificationDocument,
  SetClientNotificationDocument,
} from "./PartnerSwitches.generated.ts";
import { SwitchPanels } from "./SwitchPanels.tsx";

function choicesIn([row]: { settings: Choices }[]): Choices {
  return row?.settings ?? {};
}

export function AllClientsSwitches({ beneath }: { beneath: Choices[] }): ReactNode {
  const result = useRead(AllClientsChoicesDocument, {});
  const save = useAction(SetAllClientsNotificationDocument);
  const reset = useAction(ResetAllClientsNotificationsDocument);
  return (
    <Loaded result={result}>
      {({ allClients }) => (
        <SwitchPanels
          title="Mail to you about all clients"
          description="A switch follows your own setting until you change it here."
          beneath={beneath}
          layer={{
            stored: choicesIn(allClients),
            save,
            reset: () => reset({}),
            reload: result.retry,
          }}
        />
      )}
    </Loaded>
  );
}

export function OneClientSwitches(props: { clientId: string; beneath: Choices[] }): ReactNode {
  const { clientId, beneath } = props;
  const hasGlobalLayer = useFlag("partner-global-notifications");
  const result = together(
    useRead(AllClientsChoicesDocument, {}),
    useRead(OneClientChoicesDocument, { clientId }),
  );
  const save = useAction(SetClientNotificationDocument);
  const reset = useAction(ResetClientNotificationsDocument);
  const followed = hasGlobalLayer ? "your setting for all clients" : "your own setting";
  return (
    <>
      <BackLink to="?for=one-client">Choose another client</BackLink>
      <Loaded result={result}>
        {({ client, allClients, thisClient }) =>
          client ? (
            <SwitchPanels
              title={`Mail to you about ${client.name}`}
              description={`A switch follows ${followed} until you change it here.`}
              beneath={hasGlobalLayer ? [...beneath, choicesIn(allClients)] : beneath}
              layer={{
                stored: choicesIn(thisClient),
                save: (change) => save({ clientId, ...change }),
                reset: () => reset({ clientId }),
                reload: result.retry,
              }}
            />
          ) : (
            <EmptyState icon={SearchX} title="Client not found" />
          )
        }
      </Loaded>
    </>
  );
}
