create table to_do_plan (
  id uuid primary key default gen_random_uuid(),
  organisation_id uuid not null,
  project_id integer not null,
  item_id uuid not null,
  kind text not null constraint source_keeps_no_plan check (kind in ('question', 'scan', 'pen-test')),
  owner_id uuid references "user" (id),
  due_on date,
  unique (organisation_id, item_id),
  foreign key (project_id, organisation_id) references project (id, organisation_id)
);
create index on to_do_plan (owner_id) where owner_id is not null;
comment on table to_do_plan is
  'The owner and date of an item whose source keeps none. It outlasts the item, which may reopen.';
comment on column to_do_plan.due_on is 'It counts only while the source sets no date.';

create trigger audit after insert or update or delete on to_do_plan
  for each row execute function private.audit_row();

create table private.open_fix (
  project_id integer not null,
  id uuid not null,
  organisation_id uuid not null,
  title text not null,
  findings integer not null check (findings > 0),
  severity finding_severity not null,
  known_exploited boolean not null,
  due_on date,
  primary key (project_id, id),
  foreign key (project_id, organisation_id) references project (id, organisation_id)
);
comment on table private.open_fix is
  'A copy of finding_fix for scanned projects, so that the to-do list never reads their findings.';

create table private.fix_listing (
  project_id integer primary key,
  organisation_id uuid not null,
  revision integer not null,
  foreign key (project_id, organisation_id) references project (id, organisation_id)
);
create index on private.fix_listing (organisation_id);
comment on table private.fix_listing is 'The revision of finding_summary that open_fix stands for.';

create function private.queue_fix_listing() returns trigger
language plpgsql as $$
begin
  perform graphile_worker.add_job('list-open-fixes', json_build_object('projectId', project.id))
  from public.project
  where project.id = new.project_id and project_type_id not like 'penetration-testing%';
  return null;
end
$$;
comment on function private.queue_fix_listing is 'A job groups the findings, so that no import waits.';
create trigger queue_fix_listing after update of revision on finding_summary
  for each row execute function private.queue_fix_listing();

create function private.to_do_people(holder uuid)
returns table (user_id uuid, name text, role member_role, organisation_id uuid)
language sql stable as $$
  select membership.user_id, person.full_name, membership.role, membership.organisation_id
  from public.membership
  join public."user" person on person.id = membership.user_id
  where membership.organisation_id = any (holder || array(
      select partner_organisation_id from public.organisation_relation
      where client_organisation_id = holder
    ))
    and membership.role in ('customer', 'board-member', 'partner-admin')
    and person.deactivated_at is null
$$;
comment on function private.to_do_people is 'Who can read an organisation''s list, once for each role.';

-- Strict, so that it is not called for the many items that have no owner.
create function private.owner_name(owner uuid, holder uuid, board_may_own boolean) returns text
language plpgsql stable strict as $$
begin
  return (
    select name from private.to_do_people(holder)
    where user_id = owner and (board_may_own or role <> 'board-member')
    limit 1
  );
end
$$;
comment on function private.owner_name is 'Null once they have left, or can no longer do the work.';

-- It follows questionStatus in domain/self-assessment: a mark stands until its answer changes.
-- In PL/pgSQL, so that its joins are not planned again for every read of every list.
create function private.returned_answers(assessed integer, latest_round integer)
returns table (id uuid, title text, page text)
language plpgsql stable rows 5 as $$
begin
  return query
  select
    answer.id, format('%s %s', question.number, question.question),
    format('/%s/%s', question.category_slug, question.number)
  from public.ce_answer_mark mark
  join public.ce_submitted_answer sent using (project_id, round, answer_id)
  join public.ce_project_answer answer
    on (answer.id, answer.project_id) = (mark.answer_id, mark.project_id)
  join public.question on question.id = answer.question_id
  where mark.project_id = assessed and mark.round = latest_round
    and mark.released_at is not null and mark.status <> 'passed'
    and answer.open_this_round and answer.answer = sent.answer
    and array(select file_id from public.ce_answer_evidence where answer_id = answer.id order by 1)
      = array(select (file ->> 'id')::uuid from jsonb_array_elements(sent.evidence) file order by 1);
end
$$;
comment on function private.returned_answers is 'Questions that were sent back, and have not changed since.';

-- Each branch must join by organisation_id, which lets one organisation's rows be found by index.
-- "offset 0" keeps Postgres from starting at the other end of a join, among every tenant's rows.
create view private.unplanned_work as
-- Once every returned answer has changed, the deadline still runs, so one item stays.
select
  coalesce(returned.id, assessment.id) as id, project.organisation_id, project.id as project_id,
  project.project_type_id, 'question'::text as kind,
  coalesce(returned.title, 'Have the new answers signed, and send them back') as title,
  project.name as subject, coalesce(returned.page, '/check-answers') as page,
  null::finding_severity as severity, 5 as weight, null::integer as findings,
  false as known_exploited, least(project.expires_on - 1, assessment.resubmit_by) as due_on
from project
cross join lateral (
  select * from ce_self_assessment where project_id = project.id and round > 0 offset 0
) assessment
left join private.returned_answers(project.id, assessment.round) returned on true
where project.project_type_id = 'cyber-essentials' and project.stage_id = 'in-progress'

union all
select
  assessment.id, project.organisation_id, project.id, project.project_type_id, 'question',
  'Put right what the auditor asked about, and book the final audit', project.name, '/audit',
  null, 5, null, false, least(project.expires_on - 1, assessment.scheme_last_day)
from project
join cep_assessment assessment
  on (assessment.project_id, assessment.organisation_id) = (project.id, project.organisation_id)
where project.stage_id = 'further-information'

union all
-- Only a submission opens a security assessment to auditors.
select
  attempt.id, project.organisation_id, project.id, project.project_type_id, 'question',
  'Update the answers that came back', project.name, '', null, 4, null, false, null
from project
join security_attempt attempt
  on (attempt.project_id, attempt.organisation_id) = (project.id, project.organisation_id)
where project.open_to_auditors and project.stage_id <> 'under-review'
  and not private.is_finished(project.stage_id) and attempt.pending_request is null

union all
select
  fix.id, project.organisation_id, project.id, project.project_type_id, 'scan',
  fix.title, project.name, '/findings', fix.severity,
  array_position(enum_range(fix.severity), fix.severity), fix.findings, fix.known_exploited,
  fix.due_on
from project
cross join lateral (select * from private.open_fix where project_id = project.id offset 0) fix
where not private.is_finished(project.stage_id)

union all
select
  reported.id, reported.organisation_id, project.id, project.project_type_id, 'pen-test',
  format('F-%s%s %s', case when reported.number < 10 then '0' end, reported.number, reported.title),
  project.name, '/findings/' || reported.id, reported.severity,
  array_position(enum_range(reported.severity), reported.severity), null, false, finding.due_on
from reported_finding reported
join project
  on (project.id, project.organisation_id) = (reported.project_id, reported.organisation_id)
cross join lateral (select status, due_on from finding where id = reported.id offset 0) finding
where finding.status = 'Open' and reported.severity > 'informational'
  and project.stage_id <> 'cancelled';
comment on view private.unplanned_work is 'Open work whose source keeps no owner.';

create view to_do_item as
select
  item.id, item.organisation_id, item.project_id, item.project_type_id, item.kind, item.title,
  item.subject, item.page, item.severity, item.weight, item.findings, item.known_exploited,
  case when item.owner_name is not null then item.owner_id end as owner_id,
  item.owner_name, item.due_on, item.is_due_fixed,
  coalesce(item.due_on < (select private.london_today()), false) as is_overdue,
  case
    when item.known_exploited or item.due_on < (select private.london_today()) then 1
    when item.weight = 5 or item.due_on < (select private.london_today()) + 7 then 2
    when item.weight = 4 or item.due_on < (select private.london_today()) + 30 then 3
    else 4
  end as urgency
from (
  select
    work.id, work.organisation_id, work.project_id, work.project_type_id, work.kind, work.title,
    work.subject, work.page, work.severity, work.weight, work.findings, work.known_exploited,
    plan.owner_id, private.owner_name(plan.owner_id, work.organisation_id, false) as owner_name,
    coalesce(work.due_on, plan.due_on) as due_on, work.due_on is not null as is_due_fixed
  from private.unplanned_work work
  left join to_do_plan plan on (plan.organisation_id, plan.item_id) = (work.organisation_id, work.id)

  union all
  select
    step.id, project.organisation_id, project.id, project.project_type_id, 'roadmap', step.action,
    project.name, '', null, case step.priority when 'critical' then 4 when 'high' then 3 else 2 end,
    null, false, step.owner_id,
    case
      when step.owner_id is null then step.owner_name
      else private.owner_name(step.owner_id, project.organisation_id, true)
    end,
    step.due_on, false
  from project
  cross join lateral (
    select step.*, topic.action from security_roadmap_item step
    join security_assessment scored
      on (scored.id, scored.project_id) = (step.security_assessment_id, step.project_id)
    join question_subcategory topic on topic.id = scored.subcategory_id
    where step.project_id = project.id
    offset 0
  ) step
  where step.done_at is null and project.stage_id = 'scored'
    and not exists (select from security_attempt where previous_project_id = project.id)

  union all
  select
    enrolment.id, enrolment.organisation_id, null, null, 'training', version.title,
    'Awareness training', '', null, 2, null, false, person.id, person.full_name, enrolment.due_on,
    false
  from training_enrolment enrolment
  join "user" person on person.id = enrolment.user_id
  join course_version version on version.course_id = enrolment.course_id
    and coalesce(version.id = enrolment.course_version_id, version.state = 'LIVE')
  where enrolment.ended_at is null and enrolment.passed_at is null and person.deactivated_at is null
    and exists (
      select from private.subscriptions_on(private.london_today()) held
      where held.organisation_id = enrolment.organisation_id and held.m_product_handle = 'training'
    )
) item;
comment on view to_do_item is 'What an organisation has yet to do. It has the id of its source''s row.';
comment on column to_do_item.kind is 'question, scan, pen-test, roadmap or training.';
comment on column to_do_item.page is 'A path below the project''s page.';
comment on column to_do_item.weight is 'How much it matters, from 1 to 5, on the scale of severities.';
comment on column to_do_item.findings is 'How many of a scan''s findings the fix puts right.';
comment on column to_do_item.owner_id is 'Null too for a roadmap step''s owner who has no account.';
comment on column to_do_item.is_due_fixed is 'The date is the scheme''s, and cannot be moved here.';
comment on column to_do_item.urgency is
  '1 overdue or exploited, 2 critical or due in 7 days, 3 high or due in 30 days, 4 the rest.';

create view to_do_total as
select
  md5(organisation_id || kind)::uuid as id, organisation_id, kind,
  count(*)::integer as total,
  (count(*) filter (where is_overdue))::integer as overdue,
  (count(*) filter (where owner_name is null))::integer as unassigned
from to_do_item
group by organisation_id, kind;
comment on view to_do_total is 'The counts of each kind that an organisation has any of.';

create view to_do_load as
select
  md5(organisation_id::text || owner_id)::uuid as id, organisation_id, owner_id, owner_name,
  count(*)::integer as total
from to_do_item
where owner_id is not null
group by organisation_id, owner_id, owner_name;
comment on view to_do_load is 'How many items each person with an account owns.';

-- A digest and not a counter, so that no source's writers share a row. It reads no scan's fixes.
-- It is polled, and planning it costs more than running it, so its plan is kept.
create function private.to_do_digest(holder uuid) returns text
language plpgsql stable set plan_cache_mode = force_generic_plan as $$
begin
  return md5(concat_ws(
    ' ',
    private.london_today(),
    (
      select sum(hashtext(item::text)) from public.to_do_item item
      where organisation_id = holder and kind <> 'scan'
    ),
    (
      select sum(hashtext((project.id, project.name, project.stage_id, listing.revision)::text))
      from private.fix_listing listing
      join public.project
        on (project.id, project.organisation_id) = (listing.project_id, listing.organisation_id)
      where listing.organisation_id = holder
    ),
    (select sum(hashtext(plan::text)) from public.to_do_plan plan where organisation_id = holder),
    (select sum(hashtext(person::text)) from private.to_do_people(holder) person)
  ));
end
$$;

create view to_do_revision as
select id, id as organisation_id, private.to_do_digest(id) as revision from organisation;
comment on view to_do_revision is 'It changes whenever the organisation''s list does. Subscribe to this.';
