# Generated from hasura/policy by `npm run codegen`. Do not edit.
table:
  schema: public
  name: audit_entity
select_permissions:
  - role: platform-admin
    permission:
      columns:
        - id
      filter: {}
      limit: 1000
      allow_aggregations: false
