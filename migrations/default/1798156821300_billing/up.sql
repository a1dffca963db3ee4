create type invoice_kind as enum ('invoice', 'credit-note');

create table billing_setting (
  id uuid primary key default gen_random_uuid(),
  payment_days integer not null default 30 check (payment_days between 0 and 120)
);
create unique index one_billing_setting on billing_setting ((true));
comment on table billing_setting is 'The firm''s payment terms. It has one row.';
insert into billing_setting default values;

create table private.billing_detail (
  id uuid primary key default gen_random_uuid(),
  organisation_id uuid not null unique references organisation (id),
  purchase_order text check (private.has_length(purchase_order, 1, 100)),
  email text check (private.has_length(email, 3, 254)),
  address text check (private.has_length(address, 2, 500))
);
comment on table private.billing_detail is 'What a payer asked for. Read it through billing_account.';

create table private.invoice_series (
  kind invoice_kind primary key,
  last_number integer not null default 0
);
comment on table private.invoice_series is
  'A row and not a sequence, so that a transaction which fails gives its number back.';
insert into private.invoice_series (kind) values ('invoice'), ('credit-note');

create table invoice (
  id uuid primary key default gen_random_uuid(),
  organisation_id uuid not null references organisation (id),
  kind invoice_kind not null,
  number integer not null default 0,
  reference text not null generated always as (
    case when kind = 'invoice' then 'INV-' else 'CN-' end
    || lpad(number::text, greatest(6, length(number::text)), '0')
  ) stored,
  issued_on date not null,
  due_on date check (due_on >= issued_on),
  run_on date,
  credits_id uuid,
  reason text check (private.has_length(reason, 2, 2000)),
  firm jsonb not null,
  payer_name text not null,
  payer_address text not null,
  purchase_order text,
  line_count integer not null check (line_count > 0),
  vat_rate integer check (vat_rate between 0 and 10000),
  net_pence integer not null,
  vat_pence integer not null,
  gross_pence integer not null generated always as (net_pence + vat_pence) stored,
  created_at timestamptz not null,
  constraint sign_suits_kind check (
    case when kind = 'invoice' then net_pence >= 0 and vat_pence >= 0
    else net_pence < 0 and vat_pence <= 0 end
  ),
  constraint no_vat_unless_registered check (vat_rate is not null or vat_pence = 0),
  constraint only_an_invoice_falls_due check ((kind = 'invoice') = (due_on is not null)),
  constraint only_a_credit_note_credits check (kind = 'credit-note' or credits_id is null),
  unique (kind, number),
  unique (id, organisation_id),
  foreign key (credits_id, organisation_id) references invoice (id, organisation_id)
);
create index on invoice (organisation_id, issued_on);
create index on invoice (credits_id);
comment on table invoice is
  'An invoice or a credit note, as it was issued. A credit note''s amounts are negative.';
comment on column invoice.number is 'A trigger takes the next of its series.';
comment on column invoice.run_on is 'The first of the month whose run issued it, if one did.';
comment on column invoice.credits_id is 'Null on a credit note for charges that summed below nought.';
comment on column invoice.vat_rate is 'In hundredths of a per cent. Null if the firm was not registered.';

create table invoice_line (
  id uuid primary key default gen_random_uuid(),
  invoice_id uuid not null,
  organisation_id uuid not null,
  position integer not null check (position > 0),
  holder_name text not null,
  description text not null,
  period_from date,
  period_to date,
  purchase_order text,
  net_pence integer not null check (net_pence <> 0),
  unique (invoice_id, position),
  foreign key (invoice_id, organisation_id) references invoice (id, organisation_id)
);
create index on invoice_line (organisation_id);
comment on table invoice_line is 'One line as it was printed, before VAT.';

create table invoice_payment (
  id uuid primary key default gen_random_uuid(),
  invoice_id uuid not null,
  organisation_id uuid not null,
  pence integer not null check (pence <> 0),
  paid_on date not null,
  reference text check (private.has_length(reference, 1, 100)),
  created_at timestamptz not null,
  undone_at timestamptz,
  undo_reason text check (private.has_length(undo_reason, 2, 2000)),
  constraint undoing_has_a_reason check ((undone_at is null) = (undo_reason is null)),
  foreign key (invoice_id, organisation_id) references invoice (id, organisation_id)
);
create index on invoice_payment (invoice_id);
create index on invoice_payment (organisation_id);
comment on table invoice_payment is 'Money that settled an invoice, with VAT. A refund is negative.';

create table private.invoice_reminder (
  invoice_id uuid primary key references invoice (id),
  sent_at timestamptz not null
);
comment on table private.invoice_reminder is 'An overdue invoice gets one reminder.';

alter table charge add foreign key (invoice_id, organisation_id)
  references invoice (id, organisation_id);

create view invoice_standing as
select
  invoice.id,
  invoice.organisation_id,
  case
    when balance > 0 and is_late then 'overdue'
    when balance > 0 then 'due'
    when balance < 0 then 'in-credit'
    when credited.net > 0 and credited.net = invoice.net_pence then 'credited'
    when invoice.kind = 'invoice' and paid.pence > 0 then 'paid'
    else 'settled'
  end as status,
  credited.net::integer as credited_net_pence,
  credited.vat::integer as credited_vat_pence,
  balance::integer as balance_pence,
  greatest(balance, 0) as outstanding_pence,
  case when is_late then greatest(balance, 0) else 0 end as overdue_pence,
  greatest(-balance, 0) as in_credit_pence
from invoice
cross join lateral (
  select coalesce(-sum(note.net_pence), 0) as net, coalesce(-sum(note.vat_pence), 0) as vat
  from invoice note where note.credits_id = invoice.id
) credited
cross join lateral (
  select coalesce(sum(pence), 0) as pence
  from invoice_payment where invoice_id = invoice.id and undone_at is null
) paid
cross join lateral (
  select
    -- A credit note against an invoice counts in that invoice's balance, and has none itself.
    case when invoice.credits_id is not null then 0
    else invoice.gross_pence - credited.net - credited.vat - paid.pence end as balance,
    invoice.due_on < private.london_today() as is_late
) worked_out;
comment on view invoice_standing is
  'What is left of an invoice after credit notes and payments. Below nought, the firm owes it.';

create view billing_account as
select
  payer.id,
  payer.id as organisation_id,
  payer.name,
  coalesce(payer.legal_name, payer.name) as legal_name,
  case
    when payer.organisation_type = 'PARTNER' then 'monthly'
    when partner.direct is false then 'by-partner'
    else 'when-due'
  end as billed,
  partner.name as partner_name,
  detail.purchase_order,
  detail.email,
  detail.address as given_address,
  coalesce(detail.address, case when payer.address_line_1 is not null then concat_ws(
    E'\n', payer.address_line_1, payer.address_line_2, payer.city, payer.county, payer.postcode,
    payer.country
  ) end) as address
from organisation payer
left join organisation_relation relation on relation.client_organisation_id = payer.id
left join organisation partner on partner.id = relation.partner_organisation_id
left join private.billing_detail detail on detail.organisation_id = payer.id
where payer.organisation_type <> 'PLATFORM';
comment on view billing_account is 'How an organisation is billed, and what its next invoice will say.';

create function private.number_invoice() returns trigger
language plpgsql as $$
begin
  update private.invoice_series set last_number = last_number + 1 where kind = new.kind
    returning last_number into new.number;
  -- The series stays locked, so no other credit note can be on its way in.
  if new.credits_id is not null and not exists (
    select from public.invoice join public.invoice_standing standing using (id)
    where id = new.credits_id
      and standing.credited_net_pence - new.net_pence <= invoice.net_pence
      and standing.credited_vat_pence - new.vat_pence <= invoice.vat_pence
  ) then
    raise exception 'Credit notes cannot exceed their invoice' using errcode = '23514';
  end if;
  return new;
end
$$;
create trigger number_invoice before insert on invoice
  for each row execute function private.number_invoice();

create function private.require_whole_invoice(checked uuid) returns void
language plpgsql as $$
begin
  if not exists (
    select from public.invoice where id = checked and (line_count, net_pence) = (
      select count(*), sum(line.net_pence) from public.invoice_line line where invoice_id = checked
    )
  ) then
    raise exception 'An invoice''s lines must add up to it' using errcode = '23514';
  end if;
end
$$;

create function private.check_new_invoice() returns trigger
language plpgsql as $$
begin
  perform private.require_whole_invoice(new.id);
  return null;
end
$$;
create constraint trigger check_new_invoice after insert on invoice
  deferrable initially deferred for each row execute function private.check_new_invoice();

create function private.check_new_lines() returns trigger
language plpgsql as $$
begin
  perform private.require_whole_invoice(invoice_id) from added group by invoice_id;
  return null;
end
$$;
comment on function private.check_new_lines is
  'All of an invoice''s lines arrive in one statement, so none can be added afterwards.';
create trigger check_new_lines after insert on invoice_line referencing new table as added
  for each statement execute function private.check_new_lines();

create trigger append_only before update or delete or truncate on invoice
  for each statement execute function private.refuse_change();
create trigger append_only before update or delete or truncate on invoice_line
  for each statement execute function private.refuse_change();

create function private.refuse_invoiced_change() returns trigger
language plpgsql as $$
begin
  raise exception 'A charge cannot change once it is invoiced' using errcode = '23001';
end
$$;
create trigger refuse_invoiced_change before update or delete on charge
  for each row when (old.invoice_id is not null and not private.is_erasing())
  execute function private.refuse_invoiced_change();

create function private.queue_direct_invoices() returns trigger
language plpgsql as $$
begin
  perform graphile_worker.add_job('invoice-payer', json_build_object('organisationId', payer.id))
  from public.organisation payer
  where organisation_type = 'CLIENT' and payer.id in (
    select organisation_id from added where bill_on <= private.london_today()
  );
  return null;
end
$$;
comment on function private.queue_direct_invoices is
  'A direct customer is invoiced at once. An hourly job finds the charges that fall due later.';
create trigger queue_direct_invoices after insert on charge referencing new table as added
  for each statement execute function private.queue_direct_invoices();

create trigger audit after update on billing_setting
  for each row execute function private.audit_row();
create trigger audit after insert or update on private.billing_detail
  for each row execute function private.audit_row();
create trigger audit after insert on invoice
  for each row execute function private.audit_row('firm');
create trigger audit after insert or update or delete on invoice_payment
  for each row execute function private.audit_row();
