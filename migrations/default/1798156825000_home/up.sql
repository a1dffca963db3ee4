create index on security_roadmap_item (organisation_id) where done_at is null and due_on is not null;

-- Ids are digests, so that an item keeps its id from one read to the next. Each branch must join
-- by organisation_id, which lets one client's items be found by index.
create view attention_item as
select
  md5(item.key)::uuid as id,
  item.organisation_id,
  organisation.name as organisation_name,
  item.project_id,
  item.project_type_id,
  item.page,
  item.summary,
  item.subject,
  item.waits_on,
  item.assignee_id,
  item.due_on,
  case
    when item.due_on < private.london_today() then 1
    when item.due_on < private.london_today() + 30 then 2
    when item.is_stalled then 3
    else 4
  end as urgency
from (
  -- A self-assessment's next step. The dates follow lastDay in domain/self-assessment.
  select
    'self-assessment ' || project.id as key,
    project.organisation_id,
    project.id as project_id,
    project.project_type_id,
    case when step.name in ('sign', 'send') then '/declaration' else '' end as page,
    case step.name
      when 'claim' then 'Waiting for an auditor'
      when 'mark' then 'Finish the marking'
      when 'send' then 'Send the answers for marking'
      when 'reply' then 'Answer the questions that came back'
      when 'sign' then 'Have the declaration signed'
      when 'finish' then 'Answer the last question'
      else format('Answer %s more questions', step.left_over)
    end as summary,
    project.name as subject,
    case
      when step.name in ('claim', 'mark') then 'auditor'
      when step.name = 'sign' then 'board'
      else 'team'
    end as waits_on,
    case when step.name = 'mark' then project.audited_by end as assignee_id,
    least(project.expires_on - 1, assessment.resubmit_by) as due_on,
    false as is_stalled
  from project
  join ce_self_assessment assessment
    on (assessment.project_id, assessment.organisation_id) = (project.id, project.organisation_id)
  left join ce_declaration signature
    on (signature.project_id, signature.organisation_id) = (project.id, project.organisation_id)
    and signature.submitted_at is null and signature.voided_at is null
  cross join lateral (
    select
      assessment.questions_to_answer - assessment.questions_answered as left_over,
      case
        when project.stage_id = 'marking' and project.audited_by is null then 'claim'
        when project.stage_id = 'marking' then 'mark'
        when signature.id is not null then 'send'
        when assessment.round > 0 then 'reply'
        when assessment.questions_answered = assessment.questions_to_answer then 'sign'
        when assessment.questions_answered = assessment.questions_to_answer - 1 then 'finish'
        else 'answer'
      end as name
  ) step
  where project.stage_id in ('in-progress', 'marking')

  union all
  -- A Plus project's next step.
  select
    'plus ' || project.id, project.organisation_id, project.id, project.project_type_id,
    case when appointment.kind in ('audit', 'final-audit') then '/audit' else '' end,
    case
      when appointment.kind is not null then
        case when appointment.starts_at > now() then 'Hold the ' else 'Finish the ' end
        || case appointment.kind
          when 'pre-audit' then appointment.kind else replace(appointment.kind, '-', ' ')
        end
      when project.stage_id = 'further-information' then 'Put things right, and book the final audit'
      when project.stage_id in ('book-audit', 'pre-audit-complete') then 'Book the audit'
      when project.stage_id = 'book-pre-audit' then 'Book the pre-audit'
      when project.stage_id = 'onboarding-call' then 'Book the onboarding call'
      when project.stage_id = 'upload-devices' then 'List the devices'
      else 'Prepare for the audit'
    end,
    project.name,
    case when appointment.kind is null then 'team' else 'auditor' end,
    case when appointment.kind is not null then project.audited_by end,
    least(
      project.expires_on - 1, assessment.scheme_last_day,
      (appointment.starts_at at time zone 'Europe/London')::date
    ),
    false
  from project
  join cep_assessment assessment
    on (assessment.project_id, assessment.organisation_id) = (project.id, project.organisation_id)
  left join calendar_entry appointment
    on (appointment.project_id, appointment.organisation_id) = (project.id, project.organisation_id)
    and appointment.cancelled_at is null
    and project.stage_id in (appointment.kind, appointment.kind || '-scheduled')
  where not private.is_finished(project.stage_id)

  union all
  -- A security assessment's next step. While a request is pending, it is the request that waits.
  select
    'security ' || project.id, project.organisation_id, project.id, project.project_type_id,
    case when project.stage_id = 'under-review' and project.audited_by is not null
      then '/scoring' else ''
    end,
    case
      when project.stage_id = 'under-review' and project.audited_by is null
        then 'Waiting for an auditor'
      when project.stage_id = 'under-review' then 'Finish the scoring'
      -- Only a submission opens it to auditors.
      when project.open_to_auditors then 'Update the answers that came back'
      when attempt.categories_completed = attempt.categories_to_complete
        then 'Submit the security assessment'
      when attempt.is_started then 'Continue the security assessment'
      else 'Start the security assessment'
    end,
    project.name,
    case when project.stage_id = 'under-review' then 'auditor' else 'team' end,
    case when project.stage_id = 'under-review' then project.audited_by end,
    null, false
  from project
  join security_attempt attempt
    on (attempt.project_id, attempt.organisation_id) = (project.id, project.organisation_id)
  where not private.is_finished(project.stage_id) and attempt.pending_request is null

  union all
  -- The current roadmap's open items that have a due date.
  select
    'roadmap ' || project.id, project.organisation_id, project.id, project.project_type_id,
    '/exec-summary-roadmap', 'Work through the roadmap', project.name, 'team', null,
    roadmap.due_on, false
  from (
    select organisation_id, project_id, min(due_on) as due_on from security_roadmap_item
    where done_at is null and due_on is not null
    group by organisation_id, project_id
  ) roadmap
  join project
    on (project.id, project.organisation_id) = (roadmap.project_id, roadmap.organisation_id)
  where not exists (select from security_attempt where previous_project_id = project.id)

  union all
  -- A penetration test's next step, which follows nextStep in domain/pen-journey.
  select
    'pen ' || project.id, project.organisation_id, project.id, project.project_type_id,
    case step.name when 'scope' then '/scope' when 'authorise' then '/authorisation' else '' end,
    case step.name
      when 'scope' then 'Describe what is to be tested'
      when 'book' then 'Book the testing days'
      when 'authorise' then 'Sign the authorisation to test'
      when 'start' then 'Start the testing'
      else 'Finish the testing and the report'
    end,
    project.name,
    case step.name
      when 'scope' then 'team' when 'book' then 'scheduler' when 'authorise' then 'board'
      else 'auditor'
    end,
    case when step.name in ('start', 'test') then project.audited_by end,
    case when step.name in ('authorise', 'start') then test.first_day end,
    false
  from project
  join pen_test test
    on (test.project_id, test.organisation_id) = (project.id, project.organisation_id)
  cross join lateral (
    select case
      when project.stage_id like '%testing-%' then 'scope'
      when not test.is_scheduled then 'book'
      when test.is_authorised and project.stage_id like '%-in-progress' then 'test'
      when test.last_day < private.london_today() then 'book'
      when not test.is_authorised then 'authorise'
      else 'start'
    end as name
  ) step
  where not private.is_finished(project.stage_id) and project.stage_id <> 'results'

  union all
  -- A pass that still lacks its official certificate.
  select
    'official ' || certificate.id, certificate.organisation_id, project.id, project.project_type_id,
    case when certificate.level = 'Cyber Essentials' then '' else '/records' end,
    'Record the official certificate', project.name, 'auditor', project.audited_by, null, false
  from certificate
  join project
    on (project.id, project.organisation_id) = (certificate.project_id, certificate.organisation_id)
  where certificate.official_number is null and certificate.revoked_at is null
    and certificate.expires_on > private.london_today()

  union all
  -- A certificate, ours or not, in its last 60 days (RENEWAL_WINDOW_DAYS) or the 90 after them.
  select
    'renewal ' || certificate.id, certificate.organisation_id, renewal.id, renewal.project_type_id,
    '',
    case when renewal.id is null then 'Start the renewal' else 'Finish the renewal' end,
    certificate.level || ' certificate',
    case when renewal.id is null then 'partner' else 'team' end,
    null, certificate.expires_on - 1, false
  from current_certificate latest
  -- Through the table, which shows a live query that only this organisation's projects matter.
  join certificate
    on (certificate.id, certificate.organisation_id) = (latest.id, latest.organisation_id)
  left join lateral (
    select id, project_type_id from project
    where organisation_id = certificate.organisation_id
      and project_type_id like case certificate.level
        when 'Cyber Essentials' then 'cyber-essentials'
        else 'cyber-essentials-plus%'
      end
      and not private.is_finished(stage_id)
    order by id desc limit 1
  ) renewal on true
  where latest.expires_on - private.london_today() between -90 and 60

  union all
  -- A project that ended badly in the last 90 days, with no other attempt since.
  select
    'ended ' || project.id, project.organisation_id, project.id, project.project_type_id, '',
    case project.stage_id
      when 'failed' then 'Start again after a fail'
      when 'revoked' then 'Start again after a revocation'
      else 'Start again after time ran out'
    end,
    project.name, 'partner', null, null, true
  from project
  where project.stage_id in ('failed', 'expired', 'revoked')
    and project.stage_entered_at > now() - interval '90 days'
    and not exists (
      select from project later
      where later.organisation_id = project.organisation_id
        and replace(later.project_type_id, '-fast-track', '')
          = replace(project.project_type_id, '-fast-track', '')
        and later.id > project.id
    )
    -- A certificate that ran out is a renewal, above.
    and not exists (
      select from certificate
      where organisation_id = project.organisation_id and project_id = project.id
        and revoked_at is null
    )

  union all
  -- Open findings that the 14 days apply to, or that are being exploited.
  select
    'findings ' || project.id, project.organisation_id, project.id, project.project_type_id, '',
    case
      when summary.overdue = 1 then 'Fix an overdue finding'
      when summary.overdue > 1 then format('Fix %s overdue findings', summary.overdue)
      else 'Fix the urgent findings'
    end,
    project.name, 'team', null, summary.earliest_due_on, true
  from finding_summary summary
  join project
    on (project.id, project.organisation_id) = (summary.project_id, summary.organisation_id)
  where (summary.earliest_due_on is not null or summary.known_exploited > 0)
    and project.project_type_id like 'vulnerability-scanning-%'

  union all
  -- A penetration test's worst open findings. The scans' 14 days serve as a target.
  select
    'pen findings ' || project.id, project.organisation_id, project.id, project.project_type_id,
    '/findings', 'Fix the urgent findings', project.name, 'team', null, summary.earliest_due_on, false
  from finding_summary summary
  join project
    on (project.id, project.organisation_id) = (summary.project_id, summary.organisation_id)
  where summary.critical + summary.high > 0
    and project.project_type_id like 'penetration-testing%' and project.stage_id <> 'cancelled'

  union all
  -- Targets that cannot be scanned until their owner agrees.
  select
    'consent ' || project.id, project.organisation_id, project.id, project.project_type_id,
    '/target', 'Consent to the scanning', project.name, 'team', null, null, false
  from (
    select distinct organisation_id, project_id from scan_target
    where consent_id is null and not is_paused
  ) waiting
  join project
    on (project.id, project.organisation_id) = (waiting.project_id, waiting.organisation_id)
  -- An audit's addresses need none where the auditor imports the scan.
  where project.project_type_id like 'vulnerability-scanning-%'

  union all
  -- An incident on which the firm's analysts are waiting for the client.
  select
    'incident ' || id, organisation_id, null, null,
    format('/application/mdr/incidents/%s?org=%s', id, organisation_id),
    'Reply about an incident', title, 'team', null, private.london_today(), false
  from mdr_incident where status = 'waiting'

  union all
  -- A source of alerts that is failing or silent. It follows healthOf in domain/mdr-sources.
  select
    'source ' || source.id, source.organisation_id, null, null,
    '/application/mdr/settings?org=' || source.organisation_id,
    'Check a source that sends no alerts', source.name, 'team', null, null, true
  from mdr_source source
  where source.is_enabled
    and (
      source.failure is not null
      or greatest(source.last_heard_at, source.listening_since)
        < now() - make_interval(hours => source.silent_after_hours)
    )
    and exists (
      select from private.subscriptions_on(private.london_today()) held
      where held.organisation_id = source.organisation_id
        and held.m_product_handle in ('edr-siem', case when source.kind = 'wazuh' then 'edr' end)
    )

  union all
  select
    'training ' || organisation_id, organisation_id, null, null,
    '/application/training?status=overdue&org=' || organisation_id,
    case count(distinct user_id)
      when 1 then 'Remind 1 person of overdue training'
      else format('Remind %s people of overdue training', count(distinct user_id))
    end,
    'Awareness training', 'team', null, min(due_on), false
  from training_record where status = 'overdue' and is_open
  group by organisation_id

  union all
  -- A subscription in its last 30 days, with none to follow it. A one-off is not renewed.
  select
    'subscription ' || held.id, held.organisation_id, null, null, '/subscriptions/' || held.id,
    'Renew the subscription',
    coalesce(held.product_name, project_type.name, initcap(replace(held.product_handle, '-', ' '))),
    'sales', null, held.ends_on, false
  from subscription_summary held
  left join project_type on project_type.id = held.product_handle
  where held.ends_on - private.london_today() between 0 and 29
    and not held.is_cancelled and held.term is distinct from 'one-off'
    and held.product_handle <> 'penetration-testing'
    and held.renewal_id is null
    and (held.is_sale or not exists (
      select from customer_subscription later
      where later.organisation_id = held.organisation_id
        and later.m_product_handle = held.product_handle
        and coalesce(later.sub_end_date > held.ends_on, true)
    ))
) item
join organisation on organisation.id = item.organisation_id
where organisation.state = 'ORG_STATE_ACTIVE';
comment on view attention_item is
  'Whatever waits on someone. An area adds its own with one more branch of the union.';
comment on column attention_item.page is 'A path below the project''s page, or a whole one if it has none.';
comment on column attention_item.waits_on is 'team, board, partner, sales, scheduler or auditor.';
comment on column attention_item.due_on is 'The last day on which it can be done in time.';
comment on column attention_item.urgency is '1 overdue, 2 due in 30 days, 3 stalled, 4 on track.';

create view countdown as
select
  md5('project ' || id)::uuid as id, organisation_id, id as project_id, project_type_id,
  name as subject, false as is_certificate, countdown_from as starts_on, expires_on
from project
where expires_on > private.london_today()
  and not private.is_finished(stage_id)
union all
select
  certificate.id, certificate.organisation_id, project.id, project.project_type_id,
  certificate.level || ' certificate', true, certificate.issued_on, certificate.expires_on
from current_certificate certificate
left join project
  on (project.id, project.organisation_id) = (certificate.project_id, certificate.organisation_id)
where certificate.expires_on > private.london_today();
comment on view countdown is 'The time left on open projects and on current certificates.';

create view portfolio_client as
select
  client.id,
  client.id as organisation_id,
  relation.partner_organisation_id,
  client.name,
  coalesce(worst.urgency, 5) as urgency,
  worst.summary,
  worst.waits_on,
  worst.due_on,
  coalesce(readiness.status, 'unknown') as readiness,
  private.readiness_rank(coalesce(readiness.status, 'unknown')) as readiness_rank
from organisation_relation relation
join organisation client on client.id = relation.client_organisation_id
left join readiness on readiness.organisation_id = client.id
-- With "distinct on" in place of a limit, Postgres can skip this join when it only counts clients.
left join lateral (
  select distinct on (organisation_id) organisation_id, urgency, summary, waits_on, due_on
  from attention_item
  where organisation_id = client.id
  order by organisation_id, urgency, due_on, summary
) worst on worst.organisation_id = client.id
where client.state = 'ORG_STATE_ACTIVE';
comment on view portfolio_client is 'An active client, with the most urgent thing about it.';
comment on column portfolio_client.urgency is 'As in attention_item, or 5 when nothing waits.';
comment on column portfolio_client.readiness_rank is '1 fail, 2 at risk, 3 unknown, 4 pass.';

create view auditor_load as
select
  auditor.id,
  auditor.full_name,
  (count(*) filter (where project.stage_id = 'marking'))::integer as marking,
  (count(*) filter (where project.stage_id = 'under-review'))::integer as scoring,
  (count(*) filter (where project.stage_id = 'in-progress'))::integer as with_customer,
  (count(*) filter (where project.project_type_id like 'cyber-essentials-plus%'))::integer as audits,
  (
    select count(*) from pen_tester join project test on test.id = pen_tester.project_id
    where user_id = auditor.id and not private.is_finished(test.stage_id) and test.stage_id <> 'results'
  )::integer as pen_tests,
  min(project.stage_entered_at) filter (where project.stage_id in ('marking', 'under-review'))
    as oldest_since
from "user" auditor
join membership on membership.user_id = auditor.id and membership.role = 'auditor'
left join project
  on project.audited_by = auditor.id
  and not private.is_finished(project.stage_id)
where auditor.deactivated_at is null
group by auditor.id;
comment on view auditor_load is 'The open work that each auditor holds.';

-- Apart from attention_item, since a partner reads its clients' items and must not read these.
create view sales_task as
select
  md5(task.key)::uuid as id, task.organisation_id, task.waits_on, task.summary, task.subject,
  task.path, task.due_on
from (
  select
    'quote ' || quote.id as key,
    case when status = 'sent' then quote.client_organisation_id else organisation_id end
      as organisation_id,
    case status when 'sent' then 'buyer' when 'draft' then 'seller' else 'firm' end as waits_on,
    case status
      when 'sent' then 'Answer a quote'
      when 'draft' then 'Send an approved quote'
      else 'Approve or return a quote'
    end as summary,
    case status
      when 'sent' then 'From ' || partner_name
      when 'draft' then 'For ' || client_name
      else format('From %s, for %s', partner_name, client_name)
    end as subject,
    '/quotes/' || quote.id as path,
    expires_on as due_on
  from quote
  where status = 'awaiting_approval'
    or (status = 'sent' and expires_on >= private.london_today())
    or (status = 'draft' and approved_at is not null)

  union all
  select
    'deal ' || id, organisation_id, 'firm', 'Approve or reject a deal', deal_name,
    '/deals/' || id, null
  from deal_registration where status = 'submitted'

  union all
  select
    'protection ' || id, organisation_id, 'seller', 'Close a deal before its protection ends',
    deal_name, '/application/deal-manager/details/' || id, protected_until
  from deal_registration
  where status = 'approved' and protected_until - private.london_today() between 0 and 14
    and private.flag_is_on('deal-manager', organisation_id)

  union all
  select
    'order ' || id, organisation_id,
    case when status = 'requested' then 'firm' when is_purchase then 'buyer' else 'seller' end,
    case status when 'requested' then 'Approve or decline an order' else 'Confirm a price' end,
    format('%s, for %s', product_name, holder_name), '/orders/' || id, null
  from subscription_request where status in ('requested', 'priced')

  union all
  select
    'enquiry ' || enquiry.id, partner_organisation_id, 'seller', 'Quote for a client that asked',
    format('%s, for %s', product_name, client.name), '/orders', null
  from quote_enquiry enquiry
  join organisation client on client.id = enquiry.organisation_id
  where closed_at is null and exists (
    select from organisation_relation relation
    where (relation.partner_organisation_id, relation.client_organisation_id)
      = (enquiry.partner_organisation_id, client.id)
  )

  union all
  select
    'payment ' || id, organisation_id, 'buyer', 'Finish paying for an order', description,
    '/payments/' || id, null
  from card_payment where state in ('open', 'unpaid')

  union all
  select 'flag ' || id, organisation_id, 'firm', 'Look into a card payment', detail, '/orders', null
  from payment_flag where cleared_at is null

  union all
  select
    'invoice ' || invoice.id, invoice.organisation_id, 'payer', 'Pay an invoice', reference,
    '/invoices/' || invoice.id, due_on
  from invoice
  join invoice_standing standing using (id, organisation_id)
  where standing.status in ('due', 'overdue')
) task;
comment on view sales_task is 'Whatever waits on someone in buying, selling and paying.';
comment on column sales_task.waits_on is
  'The firm, or else the buyer, seller or payer of the organisation that the row names.';
