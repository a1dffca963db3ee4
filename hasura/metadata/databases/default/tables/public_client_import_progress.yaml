# Generated from hasura/policy by `npm run codegen`. Do not edit.
table:
  schema: public
  name: client_import_progress
select_permissions:
  - role: partner-admin
    permission:
      columns:
        - id
        - organisation_id
        - uninvited_count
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
        - uninvited_count
      filter: {}
      limit: 1000
      allow_aggregations: false
