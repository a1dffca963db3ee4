import type { AnyVariables, Client, TypedDocumentNode } from "urql";
import { organisationPath } from "#domain/organisations";
import { projectPath } from "#domain/projects";
import { CLIENT_MANAGERS, PROJECT_READERS } from "#domain/tenancy";
import type { SessionUser } from "#web/lib/session.ts";
import { containing, toProjectId } from "#web/lib/use-url-state.ts";
import { SearchClientsDocument } from "./search-clients.generated.ts";
import { SearchProjectsDocument } from "./search-projects.generated.ts";

export interface Match {
  title: string;
  detail: string;
  path: string;
}

export interface Found {
  heading: string;
  matches: Match[];
  hasMore: boolean;
}

const SHOWN = 6;
const MOST_WORDS = 8;

async function read<Data, Variables extends AnyVariables>(
  client: Client,
  query: TypedDocumentNode<Data, Variables>,
  variables: Variables,
): Promise<Data> {
  const { data, error } = await client.query(query, variables, { requestPolicy: "network-only" });
  if (error || !data) throw error ?? new Error("No Content");
  return data;
}

async function findClients(client: Client, user: SessionUser, words: string[]): Promise<Match[]> {
  const where = {
    id: { _neq: user.orgId },
    state: { _neq: "ORG_STATE_REMOVED" as const },
    _and: words.map((word) => ({ name: { _ilike: containing(word) } })),
  };
  const { organisation } = await read(client, SearchClientsDocument, { where, limit: SHOWN + 1 });
  return organisation.map(({ id, name, partner_relation: relation }) => ({
    title: name,
    detail: relation?.partner ? `Client of ${relation.partner.name}` : "Partner",
    path: organisationPath(id),
  }));
}

async function findProjects(client: Client, user: SessionUser, words: string[]): Promise<Match[]> {
  const where = {
    organisation: { state: { _neq: "ORG_STATE_REMOVED" as const } },
    _and: words.map((word) => {
      const name = { _ilike: containing(word) };
      return { _or: [{ name }, { organisation: { name } }, { id: { _eq: toProjectId(word) } }] };
    }),
  };
  const { project } = await read(client, SearchProjectsDocument, { where, limit: SHOWN + 1 });
  return project.map((each) => ({
    title: each.name,
    detail: `${each.organisation.name} · ${each.stage.name}`,
    path: projectPath(user.group, each),
  }));
}

/** What can be searched, and the roles whose permissions let them read it. */
const SOURCES = [
  { heading: "Clients", roles: CLIENT_MANAGERS, find: findClients },
  { heading: "Projects", roles: PROJECT_READERS, find: findProjects },
];

export function sourcesFor({ role }: SessionUser): typeof SOURCES {
  return SOURCES.filter(({ roles }) => roles.includes(role));
}

/** Whatever has every word of the text, in any order. A source with no match is left out. */
export async function findAll(client: Client, user: SessionUser, text: string): Promise<Found[]> {
  const words = text.split(/\s+/).slice(0, MOST_WORDS);
  const found = await Promise.all(
    sourcesFor(user).map(async ({ heading, find }) => {
      const matches = await find(client, user, words);
      return { heading, matches: matches.slice(0, SHOWN), hasMore: matches.length > SHOWN };
    }),
  );
  return found.filter(({ matches }) => matches.length > 0);
}
