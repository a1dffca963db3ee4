# Generated from hasura/policy by `npm run codegen`. Do not edit.
table:
  schema: public
  name: legal_text
select_permissions:
  - role: platform-admin
    permission:
      columns:
        - id
        - page
        - version
        - body
        - asks_again
        - published_by_name
        - published_at
      filter: {}
      limit: 1000
      allow_aggregations: false
