import { Button, Group, Text } from "@mantine/core";
import type { ReactNode } from "react";
import { Link } from "react-router-dom";
import { renewalName } from "#domain/certificates";
import { dayOf, formatDate } from "#domain/common";
import { SELF_ASSESSMENT } from "#domain/projects";
import { StartProjectButton } from "#web/features/projects/index.ts";
import { useFlag, useSession } from "#web/lib/session.ts";
import { together, useLive, useRead } from "#web/lib/use-live.ts";
import { Loaded } from "#web/ui/Loaded.tsx";
import { RenewButton } from "./RenewButton.tsx";
import {
  RenewalOrderedDocument,
  RenewalTermsDocument,
  type RenewalTermsQuery,
  RenewalUsageDocument,
} from "./RenewalCover.generated.ts";

interface Props {
  organisationId: string;
}

type Terms = RenewalTermsQuery["buying_terms"][number] | undefined;

function Way({ words, children }: { words: string; children?: ReactNode }): ReactNode {
  return (
    <Group justify="space-between" gap="xs" mt={4}>
      <Text size="sm" flex="1 1 260px">
        {words}
      </Text>
      {children}
    </Group>
  );
}

function Start({ organisationId }: Props): ReactNode {
  const { role } = useSession();
  if (role === "board-member") {
    return <Way words="Your subscription covers it. Whoever answers the questions can start it." />;
  }
  if (role === "customer") {
    return (
      <Way words="Your subscription covers it.">
        <RenewButton organisationId={organisationId} />
      </Way>
    );
  }
  const name = renewalName(dayOf(new Date()));
  return (
    <Group mt="xs">
      <StartProjectButton organisationId={organisationId} label="Start renewal" name={name} />
    </Group>
  );
}

function CustomerOrder({ terms }: { terms: Terms }): ReactNode {
  const partner = terms?.partner_name ?? "your IT partner";
  const words = terms?.is_direct
    ? "Buy another year, and its assessment opens at once."
    : `Ask ${partner} for a quote. The assessment opens when you accept it.`;
  return (
    <Way words={words}>
      <Button component={Link} to={`/marketplace/order/${SELF_ASSESSMENT}`}>
        Renew
      </Button>
    </Way>
  );
}

function PartnerOrder({ organisationId, terms }: Props & { terms: Terms }): ReactNode {
  const isOwn = organisationId === useSession().orgId;
  // A direct customer pays for itself, so it must accept a quote.
  const canRequest = useFlag("new-marketplace") && (isOwn || !terms?.is_direct);
  const request = `/new-marketplace/request-subscription/${SELF_ASSESSMENT}`;
  const client = isOwn ? "" : `?client=${organisationId}`;
  if (isOwn && !canRequest) return <Way words="Ask your account manager for a subscription." />;
  return (
    <Way words="It needs a subscription. The assessment opens when that is ordered.">
      <Group gap="xs">
        {canRequest && (
          <Button component={Link} to={request + client}>
            Renew
          </Button>
        )}
        {!isOwn && (
          <Button component={Link} to={`/quotes/new${client}`} variant="default">
            Send a quote
          </Button>
        )}
      </Group>
    </Way>
  );
}

function Cover({ organisationId: id }: Props): ReactNode {
  const { group } = useSession();
  const held = together(
    useLive(RenewalUsageDocument, { id }),
    useLive(RenewalOrderedDocument, { id, today: dayOf(new Date()) }),
  );
  return (
    <Loaded result={together(held, useRead(RenewalTermsDocument, { id }))}>
      {({ subscription_usage: [usage], upcoming: [upcoming], buying_terms: [terms] }) => {
        const hasRoom = usage && (usage.allowed === null || (usage.used ?? 0) < usage.allowed);
        if (!hasRoom && upcoming) {
          const day = formatDate(upcoming.sub_start_date);
          return <Way words={`Another year is ordered. Its assessment opens on ${day}.`} />;
        }
        if (hasRoom || group === "platform") return <Start organisationId={id} />;
        if (group === "customer") return <CustomerOrder terms={terms} />;
        return <PartnerOrder organisationId={id} terms={terms} />;
      }}
    </Loaded>
  );
}

/** The next step to a renewal's project, which depends on who asks and on what has been bought. */
export function RenewalCover(props: Props): ReactNode {
  return useSession().role === "platform-resource-manager" ? null : <Cover {...props} />;
}
