import { sql } from "../../tests/support/database.ts";

/** Each client has a subscription, a self-assessment, a certificate and a readiness, spread out. */
export async function addClients(partnerId: string, count: number): Promise<void> {
  // With no parameters, the statements make one transaction.
  await sql(`
    -- No audit entries, whose sealing would compete with what is being timed.
    set local gatehouse.summarising = 'on';

    with sketch as materialized (
      select gen_random_uuid() as id, n, current_date + n * 37 % 400 - 30 as ends_on
      from generate_series(1, ${count}) n
    ), client as (
      insert into organisation (id, name, organisation_type)
      select id, 'Client ' || md5(id::text), 'CLIENT' from sketch
    ), relation as (
      insert into organisation_relation (partner_organisation_id, client_organisation_id)
      select '${partnerId}', id from sketch
    ), subscription as (
      insert into customer_subscription
        (id, organisation_id, m_product_handle, sub_start_date, sub_end_date)
      select id, id, 'cyber-essentials', ends_on - 300, ends_on + 60 from sketch
    ), certificate as (
      insert into certificate (organisation_id, level, scope, official_number, issued_on, expires_on)
      select id, 'Cyber Essentials', 'Whole organisation', id, ends_on - 365, ends_on from sketch
    ), readiness as (
      insert into readiness
        (organisation_id, status, has_evidence, controls, outlook, status_since, evaluated_on)
      select id, (array['pass', 'at-risk', 'fail', 'pass', 'unknown'])[n % 5 + 1], true,
        '[{}, {}, {}, {}, {}]', '[]', current_date, current_date
      from sketch
    ), project as (
      insert into project (
        name, project_type_id, organisation_id, customer_organisation_id, customer_subscription_id,
        stage_id, stage_entered_at, countdown_from, expires_on
      )
      select 'Renewal', 'cyber-essentials', id, id, id,
        (array['in-progress', 'in-progress', 'marking', 'failed'])[n % 4 + 1], now(),
        current_date + n * 37 % 170 - 175, current_date + n * 37 % 170 + 6
      from sketch returning id, organisation_id
    )
    insert into ce_self_assessment (project_id, organisation_id, question_set_id, questions_to_answer)
    select id, organisation_id, (select id from question_set_scheme limit 1), 71 from project;

    -- Reviews would compete too, and would replace the readiness above.
    select graphile_worker.complete_jobs(array(
      select id from graphile_worker.jobs where task_identifier = 'review-evidence'
    ));`);
}
