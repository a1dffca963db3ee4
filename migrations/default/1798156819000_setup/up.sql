create table firm_detail (
  id uuid primary key default gen_random_uuid(),
  legal_name text,
  company_number text,
  registered_address text,
  is_vat_registered boolean,
  vat_number text,
  bank_account_name text,
  bank_sort_code text check (bank_sort_code ~ '^\d\d-\d\d-\d\d$'),
  bank_account_number text check (bank_account_number ~ '^\d{8}$'),
  constraint vat_number_when_registered check (
    (vat_number is not null) = coalesce(is_vat_registered, false)
  ),
  constraint bank_account_is_whole check (
    num_nulls(bank_account_name, bank_sort_code, bank_account_number) in (0, 3)
  )
);
create unique index one_firm on firm_detail ((true));
comment on table firm_detail is 'What the firm''s paperwork says about it. It has one row.';
comment on column firm_detail.is_vat_registered is 'Null until the firm has said.';

insert into firm_detail default values;

create trigger audit after update on firm_detail
  for each row execute function private.audit_row();

create view setup_progress as
select
  id,
  legal_name is not null as has_legal_details,
  is_vat_registered is not null as has_vat_details,
  bank_account_number is not null as has_bank_details,
  exists (select from mail where event = 'mail.test' and state in ('sent', 'outbox'))
    as has_test_mail,
  exists (select from membership where role = 'auditor') as has_staff,
  exists (select from organisation where direct) as has_direct_partner,
  exists (select from organisation where organisation_type = 'CLIENT') as has_client,
  exists (select from project) as has_project
from firm_detail;
comment on view setup_progress is 'The steps from an empty installation to a first project.';
