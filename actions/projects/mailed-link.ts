import { addDays } from "date-fns/addDays";
import { type Context, randomToken, sha256 } from "#actions/common";
import { Refusal, formatDate } from "#domain/common";
import { type Project, lockTrustedProject, ownedBy } from "./load.ts";

/** The columns of any table of links that let someone do one thing to a project, once. */
interface LinkColumns {
  project_id: number;
  organisation_id: string;
  token_hash: string;
  expires_at: Date;
  created_at: Date;
}

/** The token to mail, and what to store in its place. */
export function newMailedLink(
  { now }: Context,
  project: Project,
  days: number,
): { token: string; columns: LinkColumns } {
  const token = randomToken();
  const life = { created_at: now, expires_at: addDays(now, days) };
  return { token, columns: { ...ownedBy(project), ...life, token_hash: sha256(token) } };
}

/** Locks a link's project, and refuses a link that is wrong, used or out of date. */
export async function openMailedLink<Link extends LinkColumns & { closed_at: Date | null }>(
  context: Context,
  token: string,
  findByHash: (tokenHash: string) => Promise<Link | undefined>,
): Promise<{ link: Link; project: Project }> {
  const found = await findByHash(sha256(token));
  if (!found) throw new Refusal("This link is not right. Check that it is whole.", "not-found");
  const project = await lockTrustedProject(context, found.project_id);
  // Read again under the lock, in case another request has just used it.
  const link = await findByHash(found.token_hash);
  if (!link || link.closed_at) throw new Refusal("This link has been used or replaced.");
  if (link.expires_at <= context.now) {
    throw new Refusal(`This link expired on ${formatDate(link.expires_at)}. Ask for a new one.`);
  }
  return { link, project };
}
