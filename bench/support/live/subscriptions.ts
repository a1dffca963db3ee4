// Who is watching what: five subscriptions in each tenant.
import { type Person, answeringClients, largePartner, signIn } from "../estate/people.ts";
import type { PageReads } from "../page-reads.ts";
import { INBOX_VARIABLES, attentionFilter, portfolioVariables } from "../page-variables.ts";
import type { Subscription } from "./subscriber.ts";
import type { Tenant } from "./writer.ts";

const CLIENT_TENANTS = 199;

export interface Audience {
  partner: Person;
  tenants: Tenant[];
  subscriptions: Subscription[];
}

function ofHomePage({ named }: PageReads, person: Person): Subscription[] {
  const attention = { where: attentionFilter(person), limit: 5 };
  return [
    { read: named("RecentProjects"), person, variables: {}, follows: "project" },
    {
      read: named("AttentionItems"),
      person,
      variables: attention,
      follows: "project",
      isShortList: true,
    },
  ];
}

function ofClient(reads: PageReads, { client, customer: person }: Tenant): Subscription[] {
  const { named } = reads;
  const projectId = client.assessmentId;
  return [
    ...ofHomePage(reads, person),
    { read: named("Answers"), person, variables: { projectId }, follows: "answer" },
    { read: named("Messages"), person, variables: { projectId, limit: 20 }, follows: "message" },
    { read: named("Inbox"), person, variables: INBOX_VARIABLES, follows: "notification" },
  ];
}

/** The home page's five costliest, each of which spans all of the partner's clients. */
function ofPartner(reads: PageReads, person: Person): Subscription[] {
  const { named } = reads;
  return [
    ...ofHomePage(reads, person),
    { read: named("AttentionCount"), person, variables: { where: attentionFilter(person) } },
    { read: named("Portfolio"), person, variables: portfolioVariables(person) },
    { read: named("StageCounts"), person, variables: {} },
  ];
}

/** The large partner, all of its clients that are answering, and other partners' clients. */
export async function gatherAudience(reads: PageReads): Promise<Audience> {
  const partner = await signIn("partner-admin", await largePartner());
  const candidates = await answeringClients();
  const own = candidates.filter(({ partnerId }) => partnerId === partner.organisationId);
  const others = candidates
    .filter((client) => !own.includes(client))
    .toSorted((a, b) => a.id.localeCompare(b.id));
  const tenants: Tenant[] = [];
  for (const client of [...own, ...others].slice(0, CLIENT_TENANTS)) {
    tenants.push({ client, customer: await signIn("customer", client.id) });
  }
  const ofClients = tenants.flatMap((tenant) => ofClient(reads, tenant));
  return { partner, tenants, subscriptions: [...ofPartner(reads, partner), ...ofClients] };
}
