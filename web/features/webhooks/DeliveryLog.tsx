import { Text } from "@mantine/core";
import { Send } from "lucide-react";
import type { ReactNode } from "react";
import { formatDateTime } from "#domain/common";
import {
  DELIVERY_STATES,
  type DeliveryState,
  KEPT_DAYS,
  TEST_EVENT,
  WEBHOOK_EVENTS,
  deliveryStatus,
  eventLabel,
} from "#domain/webhooks";
import { useSession } from "#web/lib/session.ts";
import { useLive } from "#web/lib/use-live.ts";
import { useOpenRow } from "#web/lib/use-open-row.ts";
import { useUrlState } from "#web/lib/use-url-state.ts";
import { type Column, DataTable } from "#web/ui/DataTable.tsx";
import { EmptyState } from "#web/ui/EmptyState.tsx";
import { FilterSelect, NoMatches, Pager, Toolbar, optionsOf } from "#web/ui/ListControls.tsx";
import { Loaded } from "#web/ui/Loaded.tsx";
import { Panel } from "#web/ui/Panel.tsx";
import { RowOpener } from "#web/ui/SidePanel.tsx";
import { StatusBadge } from "#web/ui/StatusBadge.tsx";
import { UserText } from "#web/ui/UserText.tsx";
import { DeliveryPanel } from "./DeliveryPanel.tsx";
import { WebhookDeliveriesDocument, WebhookDeliveryCountDocument } from "./deliveries.generated.ts";
import { type Delivery, type Endpoint, answerOf, nextTryOf } from "./rows.ts";

const EVENTS = [...WEBHOOK_EVENTS, TEST_EVENT];
const STATES = Object.keys(DELIVERY_STATES) as DeliveryState[];

const COLUMNS: Column<Delivery>[] = [
  {
    label: "Event",
    cell: ({ id, event, data }) => (
      <div>
        <RowOpener id={id}>{eventLabel(event)}</RowOpener>
        <UserText c="dimmed">{data.organisation.name}</UserText>
      </div>
    ),
  },
  { label: "Endpoint", cell: ({ endpoint }) => <UserText>{endpoint?.name}</UserText> },
  { label: "Happened", cell: ({ created_at }) => formatDateTime(created_at) },
  {
    label: "Status",
    cell: (delivery) => (
      <div>
        <StatusBadge status={deliveryStatus(delivery)} />
        {delivery.next_attempt_at && (
          <Text size="sm" c="dimmed">
            Next try {nextTryOf(delivery)}
          </Text>
        )}
      </div>
    ),
  },
  { label: "Attempts", align: "end", cell: ({ attempts }) => attempts },
  { label: "Last answer", align: "end", cell: (delivery) => answerOf(delivery) ?? "Not tried" },
];

const NOTHING_SENT = (
  <EmptyState level={3} icon={Send} title="No deliveries">
    Each message appears here as it happens. Send a test to see one now.
  </EmptyState>
);

export function DeliveryLog({ endpoints }: { endpoints: Endpoint[] }): ReactNode {
  const { orgId } = useSession();
  const url = useUrlState();
  const opened = useOpenRow();
  const endpointId = url.id("endpoint");
  const event = url.oneOf("event", EVENTS);
  const state = url.oneOf("state", STATES);
  const where = {
    organisation_id: { _eq: orgId },
    ...(endpointId && { endpoint_id: { _eq: endpointId } }),
    ...(event && { event: { _eq: event } }),
    ...(state && { state: { _eq: state } }),
  };
  const result = useLive(WebhookDeliveriesDocument, { where, ...url.paging });
  const count = useLive(WebhookDeliveryCountDocument, { where });
  const isFiltered = Boolean(endpointId ?? event ?? state);
  const empty = isFiltered ? <NoMatches filters={["endpoint", "event", "state"]} /> : NOTHING_SENT;
  return (
    <Panel flush title="Deliveries" description={`The newest first, kept for ${KEPT_DAYS} days.`}>
      <Toolbar>
        <FilterSelect
          name="endpoint"
          label="Endpoint"
          all="All endpoints"
          options={endpoints.map(({ id, name }) => ({ value: id, label: name }))}
        />
        <FilterSelect
          name="event"
          label="Event"
          all="All events"
          options={EVENTS.map((value) => ({ value, label: eventLabel(value) }))}
        />
        <FilterSelect
          name="state"
          label="Status"
          all="All statuses"
          options={optionsOf(DELIVERY_STATES)}
        />
      </Toolbar>
      <Loaded result={result}>
        {({ webhook_delivery: rows }) => (
          <DataTable label="Deliveries" rows={rows} columns={COLUMNS} empty={empty} />
        )}
      </Loaded>
      <Pager total={count.data?.webhook_delivery_aggregate.aggregate?.count} />
      {opened.id && <DeliveryPanel id={opened.id} onClose={opened.close} />}
    </Panel>
  );
}
