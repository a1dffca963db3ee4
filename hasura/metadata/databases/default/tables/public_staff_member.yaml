# Generated from hasura/policy by `npm run codegen`. Do not edit.
table:
  schema: public
  name: staff_member
select_permissions:
  - role: platform-admin
    permission:
      columns:
        - id
        - full_name
        - role
      filter: {}
      limit: 1000
      allow_aggregations: false
  - role: platform-resource-manager
    permission:
      columns:
        - id
        - full_name
        - role
      filter: {}
      limit: 1000
      allow_aggregations: false
  - role: auditor
    permission:
      columns:
        - id
        - full_name
        - role
      filter: {}
      limit: 1000
      allow_aggregations: false
