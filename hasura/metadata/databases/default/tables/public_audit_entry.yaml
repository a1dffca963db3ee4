# Generated from hasura/policy by `npm run codegen`. Do not edit.
table:
  schema: public
  name: audit_entry
select_permissions:
  - role: platform-admin
    permission:
      columns:
        - id
        - position
        - organisation_id
        - actor_id
        - actor_role
        - impersonator_id
        - cause
        - operation
        - entity
        - entity_id
        - old_values
        - new_values
        - created_at
      filter: {}
      limit: 1000
      allow_aggregations: false
