import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { readTarget } from "#domain/scan-targets";
import { allowLoopback } from "./allowances.ts";
import { sqlOne } from "./database.ts";
import { uniqueWord } from "./tenants.ts";

/** A target with no consent or proof, which the guard is not asked about. A URL needs its scheme. */
export async function bareTarget(projectId: number, text: string): Promise<string> {
  const reading = readTarget(text.includes("://") ? "web" : "external", text);
  if ("problem" in reading) throw new Error(`${text}: ${reading.problem}`);
  const { id } = await sqlOne<{ id: string }>(
    `insert into scan_target (project_id, organisation_id, kind, value, ownership_token, created_at)
     select id, organisation_id, $2, $3, $4, now() from project where id = $1 returning id`,
    [projectId, reading.kind, reading.value, uniqueWord()],
  );
  return id;
}

/** The same, with consent and approval. */
export async function readyTarget(projectId: number, text: string): Promise<string> {
  const { id } = await sqlOne<{ id: string }>(
    `with consent as (
       insert into scan_consent (
         project_id, organisation_id, wording, targets, given_by_name, given_by_email, by_link, given_at
       )
       select project_id, organisation_id, '["I consent."]', jsonb_build_array(value),
         'Dana Price', 'dana@example.test', false, now()
       from scan_target where id = $1 returning id
     )
     update scan_target
     set consent_id = (select id from consent), ownership = 'proven', proof = 'approval',
       ownership_changed_at = now()
     where id = $1 returning id`,
    [await bareTarget(projectId, text)],
  );
  return id;
}

/** The id of the consent that covers a target. */
export async function consentOf(targetId: string): Promise<string> {
  const query = "select consent_id as id from scan_target where id = $1";
  return (await sqlOne<{ id: string }>(query, [targetId])).id;
}

/** A loopback site that the product may reach, and that answers every request with some text. */
export async function serveSite(text: () => string | Promise<string>) {
  const server = createServer(async (_, response) => response.end(await text()));
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address() as AddressInfo;
  const disallow = await allowLoopback(port);
  const close = async () => {
    await disallow();
    server.close();
  };
  return { url: `http://127.0.0.1:${port}/`, close };
}
