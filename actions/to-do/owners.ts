import { sql } from "kysely";
import { type Context, defineAction } from "#actions/common";
import type { Role } from "#domain/tenancy";
import { toDoListInput } from "#domain/to-do";
import { readHolder } from "./items.ts";

export interface Owner {
  userId: string;
  name: string;
  roles: Role[];
  /** Where they hold the first of those roles, which is one that does the work if any is. */
  organisationId: string;
  organisationName: string;
}

/** The organisation's own people, then its partner's. */
export async function possibleOwners({ tx }: Context, organisationId: string): Promise<Owner[]> {
  const { rows } = await sql<Owner>`
    select
      user_id as "userId", person.name,
      array_agg(role::text order by role = 'board-member', role) as roles,
      (array_agg(home.id order by role = 'board-member', role))[1] as "organisationId",
      (array_agg(home.name order by role = 'board-member', role))[1] as "organisationName"
    from private.to_do_people(${organisationId}) person
    join organisation home on home.id = person.organisation_id
    group by user_id, person.name
    order by bool_or(home.id = ${organisationId}) desc, person.name, user_id`.execute(tx);
  return rows;
}

export async function findOwner(
  context: Context,
  organisationId: string,
  id: string | null,
): Promise<Owner | undefined> {
  if (id === null) return undefined;
  return (await possibleOwners(context, organisationId)).find(({ userId }) => userId === id);
}

export const toDoOwners = defineAction(toDoListInput, async (context, { organisationId }) => {
  const holder = await readHolder(context, organisationId);
  const owners = await possibleOwners(context, holder.id);
  return {
    people: owners.map(({ userId, name, organisationName, roles }) => ({
      userId,
      name,
      organisationName,
      roles,
    })),
  };
});
