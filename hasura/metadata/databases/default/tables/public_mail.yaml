# Generated from hasura/policy by `npm run codegen`. Do not edit.
table:
  schema: public
  name: mail
select_permissions:
  - role: platform-admin
    permission:
      columns:
        - id
        - organisation_id
        - event
        - to_address
        - to_name
        - subject
        - body
        - link_label
        - link_url
        - created_at
      filter: {}
      limit: 1000
      allow_aggregations: true
