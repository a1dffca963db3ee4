# Generated from hasura/policy by `npm run codegen`. Do not edit.
table:
  schema: public
  name: webhook_delivery
object_relationships:
  - name: endpoint
    using:
      manual_configuration:
        remote_table:
          schema: public
          name: webhook_endpoint
        column_mapping:
          endpoint_id: id
select_permissions:
  - role: partner-admin
    permission:
      columns:
        - id
        - organisation_id
        - created_at
        - position
        - endpoint_id
        - event
        - data
        - state
        - attempts
        - status_code
        - failure
        - last_attempt_at
        - next_attempt_at
      filter:
        _and:
          - organisation_id:
              _in: X-Hasura-Organisation-Ids
          - subject_id:
              _in: X-Hasura-Organisation-Ids
      limit: 1000
      allow_aggregations: true
