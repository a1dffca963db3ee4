create table private.evidence_change (
  organisation_id uuid not null,
  transaction_id bigint not null default txid_current(),
  primary key (organisation_id, transaction_id)
);
comment on table private.evidence_change is
  'Changes that await a review. One review takes them all, so the jobs behind it have nothing to do.';
comment on column private.evidence_change.organisation_id is
  'It has no foreign key, which would make a writer wait for a lock on the organisation.';

create function private.evidence_changed(organisation_id uuid) returns void
language plpgsql as $$
begin
  -- Each transaction has a row and a job of its own. A shared key would make writers take turns.
  insert into private.evidence_change (organisation_id) values ($1) on conflict do nothing;
  if found then
    perform graphile_worker.add_job('review-evidence', json_build_object('organisationId', $1));
  end if;
end
$$;
comment on function private.evidence_changed is 'Queues a review, once for each transaction.';

create function private.review_changed_rows() returns trigger
language plpgsql as $$
begin
  perform private.evidence_changed(organisation_id)
  from (select distinct organisation_id from changed) owners;
  return null;
end
$$;
comment on function private.review_changed_rows is
  'For a statement trigger that names its transition table "changed".';

create function private.review_changed_row() returns trigger
language plpgsql as $$
begin
  perform private.evidence_changed(new.organisation_id);
  return null;
end
$$;
comment on function private.review_changed_row is
  'For a row trigger, where a condition picks out the rare update that matters.';

-- finding needs no trigger, which would slow imports: every change to it ends in a new summary.
do $$
declare
  source text;
  event text;
begin
  foreach source in array array[
    'finding_summary', 'internal_scan_device', 'cep_inventory_device', 'cep_result',
    'cep_fix_date', 'cep_project_device_vul_status'
  ] loop
    foreach event in array array['insert', 'update', 'delete'] loop
      execute format(
        'create trigger %I after %s on %I referencing %s table as changed
           for each statement execute function private.review_changed_rows()',
        'review_evidence_on_' || event, event, source,
        case event when 'delete' then 'old' else 'new' end
      );
    end loop;
  end loop;
end
$$;

create trigger review_evidence after insert or update of state, scanned_at on project_scans
  for each row when (new.state = 'succeeded') execute function private.review_changed_row();
create trigger review_evidence_on_ending after update of stage_id on project
  for each row when (private.is_finished(old.stage_id) <> private.is_finished(new.stage_id))
  execute function private.review_changed_row();

create function private.review_all_evidence_soon() returns trigger
language plpgsql as $$
begin
  -- The wait makes one review of an admin's run of edits, which take turns already.
  perform graphile_worker.add_job(
    'review-all-evidence', run_at => now() + interval '10 minutes', job_key => 'support dates changed'
  )
  where exists (select from public.project);
  return null;
end
$$;

create trigger review_evidence after insert or update or delete on os_release
  for each statement execute function private.review_all_evidence_soon();
