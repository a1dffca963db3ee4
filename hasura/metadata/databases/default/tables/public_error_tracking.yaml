# Generated from hasura/policy by `npm run codegen`. Do not edit.
table:
  schema: public
  name: error_tracking
select_permissions:
  - role: platform-admin
    permission:
      columns:
        - id
        - source
        - place
        - message
        - stack
        - occurrences
        - first_seen_at
        - last_seen_at
        - resolved_at
      filter: {}
      limit: 1000
      allow_aggregations: true
