# Generated from hasura/policy by `npm run codegen`. Do not edit.
table:
  schema: public
  name: project_stage
array_relationships:
  - name: projects
    using:
      manual_configuration:
        remote_table:
          schema: public
          name: project
        column_mapping:
          project_type_id: project_type_id
          id: stage_id
select_permissions:
  - role: customer
    permission:
      columns:
        - id
        - project_type_id
        - name
        - stage_order
      filter: {}
      limit: 1000
      allow_aggregations: false
  - role: board-member
    permission:
      columns:
        - id
        - project_type_id
        - name
        - stage_order
      filter: {}
      limit: 1000
      allow_aggregations: false
  - role: partner-admin
    permission:
      columns:
        - id
        - project_type_id
        - name
        - stage_order
      filter: {}
      limit: 1000
      allow_aggregations: false
  - role: partner-sales
    permission:
      columns:
        - id
        - project_type_id
        - name
        - stage_order
      filter: {}
      limit: 1000
      allow_aggregations: false
  - role: platform-resource-manager
    permission:
      columns:
        - id
        - project_type_id
        - name
        - stage_order
      filter: {}
      limit: 1000
      allow_aggregations: false
  - role: auditor
    permission:
      columns:
        - id
        - project_type_id
        - name
        - stage_order
      filter: {}
      limit: 1000
      allow_aggregations: false
  - role: platform-admin
    permission:
      columns:
        - id
        - project_type_id
        - name
        - stage_order
      filter: {}
      limit: 1000
      allow_aggregations: false
