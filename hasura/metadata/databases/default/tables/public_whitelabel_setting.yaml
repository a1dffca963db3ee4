# Generated from hasura/policy by `npm run codegen`. Do not edit.
table:
  schema: public
  name: whitelabel_setting
select_permissions:
  - role: partner-admin
    permission:
      columns:
        - id
        - organisation_id
        - logo_url
        - primary_colour
        - primary_btn_text
        - primary_accent_colour
        - primary_hover_colour
      filter:
        organisation_id:
          _in: X-Hasura-Organisation-Ids
      limit: 1000
      allow_aggregations: false
  - role: platform-admin
    permission:
      columns:
        - id
        - organisation_id
        - logo_url
        - primary_colour
        - primary_btn_text
        - primary_accent_colour
        - primary_hover_colour
      filter: {}
      limit: 1000
      allow_aggregations: false
