# Generated from hasura/policy by `npm run codegen`. Do not edit.
table:
  schema: public
  name: project_type
array_relationships:
  - name: project_stages
    using:
      manual_configuration:
        remote_table:
          schema: public
          name: project_stage
        column_mapping:
          id: project_type_id
select_permissions:
  - role: customer
    permission:
      columns:
        - id
        - name
      filter: {}
      limit: 1000
      allow_aggregations: false
  - role: board-member
    permission:
      columns:
        - id
        - name
      filter: {}
      limit: 1000
      allow_aggregations: false
  - role: partner-admin
    permission:
      columns:
        - id
        - name
      filter: {}
      limit: 1000
      allow_aggregations: false
  - role: partner-sales
    permission:
      columns:
        - id
        - name
      filter: {}
      limit: 1000
      allow_aggregations: false
  - role: platform-resource-manager
    permission:
      columns:
        - id
        - name
      filter: {}
      limit: 1000
      allow_aggregations: false
  - role: auditor
    permission:
      columns:
        - id
        - name
      filter: {}
      limit: 1000
      allow_aggregations: false
  - role: platform-admin
    permission:
      columns:
        - id
        - name
      filter: {}
      limit: 1000
      allow_aggregations: false
