# Generated from hasura/policy by `npm run codegen`. Do not edit.
table:
  schema: public
  name: organisation_export
select_permissions:
  - role: customer
    permission:
      columns:
        - id
        - organisation_id
        - state
        - progress
        - size
        - requested_by_name
        - created_at
        - expires_at
      filter:
        organisation_id:
          _eq: X-Hasura-Organisation-Id
      limit: 1000
      allow_aggregations: false
  - role: partner-admin
    permission:
      columns:
        - id
        - organisation_id
        - state
        - progress
        - size
        - requested_by_name
        - created_at
        - expires_at
      filter:
        organisation_id:
          _eq: X-Hasura-Organisation-Id
      limit: 1000
      allow_aggregations: false
  - role: platform-admin
    permission:
      columns:
        - id
        - organisation_id
        - state
        - progress
        - size
        - requested_by_name
        - created_at
        - expires_at
      filter: {}
      limit: 1000
      allow_aggregations: false
