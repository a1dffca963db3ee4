# Generated from hasura/policy by `npm run codegen`. Do not edit.
table:
  schema: public
  name: activation_code
object_relationships:
  - name: project
    using:
      foreign_key_constraint_on:
        - project_id
        - organisation_id
select_permissions:
  - role: customer
    permission:
      columns:
        - id
        - project_id
        - organisation_id
        - system
        - created_by_name
        - created_at
        - last_used_at
      filter:
        organisation_id:
          _eq: X-Hasura-Organisation-Id
      limit: 1000
      allow_aggregations: false
  - role: partner-admin
    permission:
      columns:
        - id
        - project_id
        - organisation_id
        - system
        - created_by_name
        - created_at
        - last_used_at
      filter:
        organisation_id:
          _in: X-Hasura-Organisation-Ids
      limit: 1000
      allow_aggregations: false
  - role: platform-admin
    permission:
      columns:
        - id
        - project_id
        - organisation_id
        - system
        - created_by_name
        - created_at
        - last_used_at
      filter: {}
      limit: 1000
      allow_aggregations: false
