# Generated from hasura/policy by `npm run codegen`. Do not edit.
table:
  schema: public
  name: webhook_endpoint
array_relationships:
  - name: secrets
    using:
      manual_configuration:
        remote_table:
          schema: public
          name: webhook_secret
        column_mapping:
          id: endpoint_id
select_permissions:
  - role: partner-admin
    permission:
      columns:
        - id
        - organisation_id
        - created_at
        - name
        - url
        - events
        - is_enabled
        - turned_off_because
        - failing_since
        - resting_until
      filter:
        organisation_id:
          _in: X-Hasura-Organisation-Ids
      limit: 1000
      allow_aggregations: false
