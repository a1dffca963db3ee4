import type { Translate } from "#embedded/engine";
import type { Role } from "#domain/tenancy";
import { sql, sqlOne } from "../../../tests/support/database.ts";
import { TestBrowser } from "../../../tests/support/identity-browser.ts";
import { product } from "../../../tests/support/product.ts";
import { createUser, withSignIn } from "../../../tests/support/tenants.ts";

export interface Person {
  id: string;
  role: Role;
  organisationId: string;
  /** Their own organisation, and a partner's clients. */
  reach: string[];
  token: string;
  /** What the auth webhook should say of them. */
  session: Parameters<Translate>[0];
}

export interface Client {
  id: string;
  partnerId: string;
  /** A self-assessment that is being answered. */
  assessmentId: number;
  /** The project with the most findings, if any has one. */
  scanningId: number | null;
}

export const LARGE_PARTNER_CLIENTS = 200;

const INBOX_ITEMS = 40;

/** The notifications that someone who has been there a while would have, half of them unread. */
const FILL_INBOX = `
  insert into inbox_item (
    notification_id, organisation_id, user_id, role, member_organisation_id, event, subject, body,
    link_label, link_path, read_at, created_at
  )
  select gen_random_uuid(), $2, $1, $3, $2, event, subject, body, link_label, '/',
    case when row_number() over () % 2 = 0 then now() end, created_at
  from (select * from inbox_item limit ${INBOX_ITEMS}) model`;

/** A new member, who bears the access token that signing in through the browser gives. */
export async function signIn(role: Role, organisationId: string): Promise<Person> {
  const { id, email, password } = await withSignIn(await createUser(role, organisationId));
  await sql(FILL_INBOX, [id, organisationId, role]);
  const browser = new TestBrowser(product().url);
  const { access_token: token } = await browser.redeem(await browser.signIn(email, password));
  if (!token) throw new Error(`A ${role} could not sign in.`);
  const { reach } = await sqlOne<{ reach: string[] }>(
    `select $1::uuid || array(
       select client_organisation_id from organisation_relation where partner_organisation_id = $1
     ) as reach`,
    [organisationId],
  );
  const variables = {
    "x-hasura-role": role,
    "x-hasura-user-id": id,
    "x-hasura-organisation-id": organisationId,
    "x-hasura-organisation-ids": `{${reach.join()}}`,
  };
  return { id, role, organisationId, reach, token, session: { role, variables } };
}

export async function largePartner(): Promise<string> {
  const { id } = await sqlOne<{ id: string }>(
    `select partner_organisation_id as id from organisation_relation
     group by 1 having count(*) >= ${LARGE_PARTNER_CLIENTS}`,
  );
  return id;
}

/** Active clients that are answering a self-assessment, those with the most projects first. */
export function answeringClients(): Promise<Client[]> {
  return sql(`
    select client.id, partner_organisation_id as "partnerId", assessment.id as "assessmentId",
      (
        select project_id from finding_summary where organisation_id = client.id
        order by medium desc limit 1
      ) as "scanningId"
    from organisation client
    join organisation_relation on client_organisation_id = client.id
    join lateral (
      select id from project
      where organisation_id = client.id and project_type_id = 'cyber-essentials'
        and exists (select from ce_project_answer where project_id = project.id and editable)
      order by id desc limit 1
    ) assessment on true
    -- Only copies, whose names end in a number: some of their text still names the demo's own ids.
    where client.state = 'ORG_STATE_ACTIVE' and client.name ~ '\\d$'
    order by (select count(*) from project where organisation_id = client.id) desc, client.id`);
}
