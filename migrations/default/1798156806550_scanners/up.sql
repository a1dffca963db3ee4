create table private.scan_allowance (
  id uuid primary key default gen_random_uuid(),
  range text not null constraint range_is_a_network check (range::cidr is not null),
  ports text not null constraint ports_are_a_list check (ports ~ '^\d+(-\d+)?(,\d+(-\d+)?)*$'),
  purpose text not null default 'scans' constraint purpose_is_known check (purpose in ('scans', 'webhooks')),
  note text,
  created_at timestamptz not null default now(),
  unique (range, ports, purpose)
);
comment on table private.scan_allowance is
  'Addresses that the operator has opened to scans or to webhooks, on these ports only. No role can reach it.';

create trigger audit after insert or update or delete on private.scan_allowance
  for each row execute function private.audit_row();
