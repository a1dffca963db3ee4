import { readTarget } from "#domain/scan-targets";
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
