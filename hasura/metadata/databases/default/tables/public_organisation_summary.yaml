# Generated from hasura/policy by `npm run codegen`. Do not edit.
table:
  schema: public
  name: organisation_summary
select_permissions:
  - role: partner-admin
    permission:
      columns:
        - id
        - organisation_id
        - org_subscription_count
        - client_count
        - org_user_count
        - report_count
      filter:
        organisation_id:
          _in: X-Hasura-Organisation-Ids
      limit: 1000
      allow_aggregations: false
  - role: platform-admin
    permission:
      columns:
        - id
        - organisation_id
        - org_subscription_count
        - client_count
        - org_user_count
        - report_count
      filter: {}
      limit: 1000
      allow_aggregations: false
  - role: partner-sales
    permission:
      columns:
        - id
        - organisation_id
        - org_subscription_count
        - client_count
      filter:
        organisation_id:
          _in: X-Hasura-Organisation-Ids
      limit: 1000
      allow_aggregations: false
  - role: platform-resource-manager
    permission:
      columns:
        - id
        - organisation_id
        - org_subscription_count
        - client_count
      filter: {}
      limit: 1000
      allow_aggregations: false
