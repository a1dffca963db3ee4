# Generated from hasura/policy by `npm run codegen`. Do not edit.
table:
  schema: public
  name: audit_entry
object_relationships:
  - name: organisation
    using:
      manual_configuration:
        remote_table:
          schema: public
          name: organisation
        column_mapping:
          organisation_id: id
  - name: actor
    using:
      manual_configuration:
        remote_table:
          schema: public
          name: user
        column_mapping:
          actor_id: id
  - name: impersonator
    using:
      manual_configuration:
        remote_table:
          schema: public
          name: user
        column_mapping:
          impersonator_id: id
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
      allow_aggregations: true
