create view cep_sample_build as
select
  concat_ws('/', project_id, type, build, make) as id,
  project_id, organisation_id, type, build, make,
  sum(quantity)::integer as quantity
from (
  select
    device.project_id, device.organisation_id, device.quantity,
    device.device_type as type, device.build_name as build,
    case when (rules ->> 'groupsByMake')::boolean then lower(coalesce(make, '')) else '' end as make
  from cep_inventory_device device
  join cep_assessment using (project_id)
) listed
group by project_id, organisation_id, type, build, make;
comment on view cep_sample_build is 'The device list, counted in the groups that are sampled.';
comment on column cep_sample_build.make is 'Empty unless the project''s rules tell makes apart.';

create table cep_sample_draw (
  id uuid primary key default gen_random_uuid(),
  project_id integer not null,
  organisation_id uuid not null,
  number integer not null check (number > 0),
  kind text not null check (kind in ('first', 'top-up', 'second')),
  seed text not null check (seed ~ '^[0-9a-f]{64}$'),
  inventory text not null,
  inventory_hash text not null,
  excluded jsonb not null,
  builds jsonb not null,
  audit_at timestamptz not null,
  drawn_at timestamptz not null,
  drawn_by_name text,
  set_aside_at timestamptz,
  set_aside_reason text,
  constraint hash_is_of_the_inventory
    check (inventory_hash = encode(sha256(convert_to(inventory, 'UTF8')), 'hex')),
  constraint setting_aside_is_explained check ((set_aside_at is null) = (set_aside_reason is null)),
  unique (project_id, number),
  unique (id, project_id),
  foreign key (project_id, organisation_id) references project (id, organisation_id)
);
create unique index one_standing_draw_of_a_sample on cep_sample_draw (project_id, kind)
  where set_aside_at is null and kind <> 'top-up';
comment on table cep_sample_draw is 'One random draw, with all that is needed to repeat it.';
comment on column cep_sample_draw.inventory is 'The device list as it stood: a line of tab-separated values for each row.';
comment on column cep_sample_draw.excluded is 'The units that could not be drawn, because they had been already.';
comment on column cep_sample_draw.builds is 'For each build: its size, how many were wanted and how many were drawn.';
comment on column cep_sample_draw.audit_at is 'The start of the appointment that it was drawn for.';
comment on column cep_sample_draw.drawn_by_name is 'Null where it was drawn because its window opened.';

create table cep_sample_pick (
  id uuid primary key default gen_random_uuid(),
  position bigint not null generated always as identity,
  project_id integer not null,
  organisation_id uuid not null,
  draw_id uuid not null,
  device_id uuid not null unique,
  build_key text not null,
  unit text not null,
  label text not null,
  replaces_unit text,
  passed_over jsonb not null default '[]',
  identified_as text constraint identified_as_length check (private.has_length(identified_as, 1, 200)),
  identified_by_name text,
  identified_at timestamptz,
  removed_reason text constraint removed_reason_length check (private.has_length(removed_reason, 2, 2000)),
  removed_by_name text,
  removed_at timestamptz,
  constraint identity_is_dated check ((identified_as is null) = (identified_at is null)),
  constraint removal_is_explained check ((removed_reason is null) = (removed_at is null)),
  unique (draw_id, unit),
  unique (draw_id, replaces_unit),
  foreign key (draw_id, replaces_unit) references cep_sample_pick (draw_id, unit),
  foreign key (draw_id, project_id) references cep_sample_draw (id, project_id),
  foreign key (device_id, project_id) references cep_project_device (id, project_id),
  foreign key (project_id, organisation_id) references project (id, organisation_id)
);
create index on cep_sample_pick (project_id, position);
comment on table cep_sample_pick is 'A unit that a draw gave, at first or as a replacement.';
comment on column cep_sample_pick.unit is 'The id of a row of the frozen list, a colon, and which of its units.';
comment on column cep_sample_pick.passed_over is 'Units that came before this replacement, but another draw had taken.';
comment on column cep_sample_pick.identified_as is 'The machine that a unit of a counted row turned out to be.';
comment on column cep_sample_pick.removed_reason is 'Why the auditor replaced it or retired it.';

create function private.refuse_all_but_filling_in() returns trigger
language plpgsql as $$
declare
  after jsonb := to_jsonb(new);
begin
  if exists (
    select from jsonb_each(to_jsonb(old))
    where value <> after -> key and not (value = 'null' and key = any (tg_argv))
  ) then
    raise exception '% is append-only', tg_table_name using errcode = '23001';
  end if;
  return new;
end
$$;
comment on function private.refuse_all_but_filling_in is
  'Lets the columns named in its arguments be set once, and nothing else change.';

create trigger append_only before delete or truncate on cep_sample_draw
  for each statement when (not private.is_erasing()) execute function private.refuse_change();
create trigger fill_in_only before update on cep_sample_draw
  for each row execute function private.refuse_all_but_filling_in('set_aside_at', 'set_aside_reason');
create trigger append_only before delete or truncate on cep_sample_pick
  for each statement when (not private.is_erasing()) execute function private.refuse_change();
create trigger fill_in_only before update on cep_sample_pick
  for each row execute function private.refuse_all_but_filling_in(
    'identified_as', 'identified_by_name', 'identified_at',
    'removed_reason', 'removed_by_name', 'removed_at'
  );

create trigger audit after insert or update on cep_sample_draw
  for each row execute function private.audit_row('inventory', 'excluded', 'builds');
create trigger audit after insert or update on cep_sample_pick
  for each row execute function private.audit_row('position');
