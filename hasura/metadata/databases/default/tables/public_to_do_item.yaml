# Generated from hasura/policy by `npm run codegen`. Do not edit.
table:
  schema: public
  name: to_do_item
select_permissions:
  - role: customer
    permission:
      columns:
        - id
        - organisation_id
        - project_id
        - project_type_id
        - kind
        - title
        - subject
        - page
        - severity
        - weight
        - findings
        - known_exploited
        - owner_id
        - owner_name
        - due_on
        - is_due_fixed
        - is_overdue
        - urgency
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
        - project_id
        - project_type_id
        - kind
        - title
        - subject
        - page
        - severity
        - weight
        - findings
        - known_exploited
        - owner_id
        - owner_name
        - due_on
        - is_due_fixed
        - is_overdue
        - urgency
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
        - project_id
        - project_type_id
        - kind
        - title
        - subject
        - page
        - severity
        - weight
        - findings
        - known_exploited
        - owner_id
        - owner_name
        - due_on
        - is_due_fixed
        - is_overdue
        - urgency
      filter:
        organisation_id:
          _in: X-Hasura-Organisation-Ids
      limit: 1000
      allow_aggregations: true
