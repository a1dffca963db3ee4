import { Stack } from "@mantine/core";
import type { ReactNode } from "react";
import { useSession } from "#web/lib/session.ts";
import { useLive } from "#web/lib/use-live.ts";
import { Loaded } from "#web/ui/Loaded.tsx";
import { DeliveryLog } from "./DeliveryLog.tsx";
import { EndpointsPanel } from "./EndpointsPanel.tsx";
import { WebhookEndpointsDocument } from "./endpoints.generated.ts";

export default function WebhooksPage(): ReactNode {
  const result = useLive(WebhookEndpointsDocument, { organisationId: useSession().orgId });
  return (
    <Loaded result={result}>
      {({ webhook_endpoint: endpoints }) => (
        <Stack gap="lg">
          <EndpointsPanel endpoints={endpoints} />
          {endpoints.length > 0 && <DeliveryLog endpoints={endpoints} />}
        </Stack>
      )}
    </Loaded>
  );
}
