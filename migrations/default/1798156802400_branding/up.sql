create table whitelabel_setting (
  id uuid primary key default gen_random_uuid(),
  organisation_id uuid not null unique references organisation (id),
  logo_key uuid unique,
  logo_type text check (logo_type in ('image/png', 'image/jpeg')),
  logo_url text generated always as ('/api/logos/' || logo_key::text) stored,
  primary_colour text not null,
  primary_btn_text text not null,
  primary_accent_colour text not null,
  primary_hover_colour text not null,
  constraint logo_is_whole check ((logo_key is null) = (logo_type is null)),
  -- These reach style sheets and mail, so nothing but a colour may be stored.
  constraint colours_are_hex check (
    primary_colour ~ '^#[0-9A-F]{6}$' and primary_btn_text ~ '^#[0-9A-F]{6}$'
    and primary_accent_colour ~ '^#[0-9A-F]{6}$' and primary_hover_colour ~ '^#[0-9A-F]{6}$'
  )
);
comment on table whitelabel_setting is
  'A partner''s brand, which its clients inherit. The firm''s own is everyone''s default.';
comment on column whitelabel_setting.logo_key is 'Names the bytes. Each upload gets a new one.';

create trigger audit after insert or update or delete on whitelabel_setting
  for each row execute function private.audit_row('logo_url');
