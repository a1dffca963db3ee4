# Generated from hasura/policy by `npm run codegen`. Do not edit.
table:
  schema: public
  name: partner_global_notification_setting
select_permissions:
  - role: partner-admin
    permission:
      columns:
        - id
        - organisation_id
        - partner_user_id
        - settings
      filter:
        _and:
          - organisation_id:
              _eq: X-Hasura-Organisation-Id
          - partner_user_id:
              _eq: X-Hasura-User-Id
      limit: 1000
      allow_aggregations: false
  - role: partner-sales
    permission:
      columns:
        - id
        - organisation_id
        - partner_user_id
        - settings
      filter:
        _and:
          - organisation_id:
              _eq: X-Hasura-Organisation-Id
          - partner_user_id:
              _eq: X-Hasura-User-Id
      limit: 1000
      allow_aggregations: false
