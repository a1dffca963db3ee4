# Generated from hasura/policy by `npm run codegen`. Do not edit.
table:
  schema: public
  name: organisation_erasure
select_permissions:
  - role: platform-admin
    permission:
      columns:
        - id
        - organisation_id
        - reason
        - requested_by_name
        - state
        - progress
        - step
        - problem
        - outcome
        - created_at
        - finished_at
      filter: {}
      limit: 1000
      allow_aggregations: false
