# Generated from hasura/policy by `npm run codegen`. Do not edit.
table:
  schema: public
  name: webhook_secret
select_permissions:
  - role: partner-admin
    permission:
      columns:
        - id
        - organisation_id
        - created_at
        - endpoint_id
        - expires_at
      filter:
        organisation_id:
          _in: X-Hasura-Organisation-Ids
      limit: 1000
      allow_aggregations: false
