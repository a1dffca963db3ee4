# Generated from hasura/policy by `npm run codegen`. Do not edit.
table:
  schema: public
  name: impersonation
select_permissions:
  - role: customer
    permission:
      columns:
        - id
        - organisation_id
        - user_name
        - role
        - impersonator_name
        - impersonator_organisation_name
        - reason
        - started_at
        - ends_at
      filter:
        organisation_id:
          _eq: X-Hasura-Organisation-Id
      limit: 1000
      allow_aggregations: true
  - role: board-member
    permission:
      columns:
        - id
        - organisation_id
        - user_name
        - role
        - impersonator_name
        - impersonator_organisation_name
        - reason
        - started_at
        - ends_at
      filter:
        organisation_id:
          _eq: X-Hasura-Organisation-Id
      limit: 1000
      allow_aggregations: true
  - role: partner-admin
    permission:
      columns:
        - id
        - organisation_id
        - user_name
        - role
        - impersonator_name
        - impersonator_organisation_name
        - reason
        - started_at
        - ends_at
      filter:
        organisation_id:
          _in: X-Hasura-Organisation-Ids
      limit: 1000
      allow_aggregations: true
  - role: platform-admin
    permission:
      columns:
        - id
        - organisation_id
        - user_name
        - role
        - impersonator_name
        - impersonator_organisation_name
        - reason
        - started_at
        - ends_at
      filter: {}
      limit: 1000
      allow_aggregations: true
