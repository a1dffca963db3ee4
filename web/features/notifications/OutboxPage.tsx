import { Inbox } from "lucide-react";
import type { ReactNode } from "react";
import { useSession } from "#web/lib/session.ts";
import { together, useLive } from "#web/lib/use-live.ts";
import { containing, useUrlState } from "#web/lib/use-url-state.ts";
import { EmptyState } from "#web/ui/EmptyState.tsx";
import {
  FilterSelect,
  NoMatches,
  Pager,
  SearchBox,
  Toolbar,
  useCountLimit,
} from "#web/ui/ListControls.tsx";
import { Loaded } from "#web/ui/Loaded.tsx";
import { Notice } from "#web/ui/Notice.tsx";
import { Panel, Rows } from "#web/ui/Panel.tsx";
import { OutboxMail } from "./OutboxMail.tsx";
import { OutboxCountDocument, OutboxDocument } from "./OutboxPage.generated.ts";
import TestMailButton from "./TestMailButton.tsx";

const STATE_CHOICES = [
  { value: "sent", label: "Sent" },
  { value: "queued", label: "Sending or delayed" },
  { value: "failed", label: "Failed" },
  { value: "outbox", label: "Outbox only" },
] as const;

function MailList(): ReactNode {
  const url = useUrlState();
  const match = { _ilike: containing(url.get("search")) };
  const state = url.oneOf(
    "state",
    STATE_CHOICES.map(({ value }) => value),
  );
  const where = {
    _or: [{ to_address: match }, { to_name: match }, { subject: match }],
    ...(state && { state: { _eq: state } }),
  };
  const countLimit = useCountLimit();
  const result = together(
    useLive(OutboxDocument, { where, ...url.paging }),
    useLive(OutboxCountDocument, { where, countLimit }),
  );
  const empty =
    url.get("search") || state ? (
      <NoMatches filters={["search", "state"]} />
    ) : (
      <EmptyState icon={Inbox} title="No mail yet" />
    );
  return (
    <Loaded result={result}>
      {({ mail, mail_aggregate: { aggregate } }) => (
        <>
          {aggregate?.count === 0 && empty}
          <Rows>
            {mail.map((each) => (
              <OutboxMail key={each.id} mail={each} />
            ))}
          </Rows>
          <Pager total={aggregate?.count} countLimit={countLimit} />
        </>
      )}
    </Loaded>
  );
}

export default function OutboxPage(): ReactNode {
  const { isMailDelivered } = useSession();
  return (
    <>
      {!isMailDelivered && (
        <Notice colour="orange" title="Mail reaches only this outbox">
          Nobody receives it until SMTP_URL and MAIL_FROM are set. Until then, pass invitations and
          other personal links on yourself: every platform admin can read them here.
        </Notice>
      )}
      <Panel title="Mail outbox" description="Every message that the portal has written.">
        <TestMailButton />
      </Panel>
      <Panel flush>
        <Toolbar>
          <SearchBox label="Search by recipient or subject" />
          <FilterSelect name="state" label="State" all="Any state" options={[...STATE_CHOICES]} />
        </Toolbar>
        <MailList />
      </Panel>
    </>
  );
}
