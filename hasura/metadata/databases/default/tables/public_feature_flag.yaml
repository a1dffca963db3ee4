# Generated from hasura/policy by `npm run codegen`. Do not edit.
table:
  schema: public
  name: feature_flag
array_relationships:
  - name: allowances
    using:
      manual_configuration:
        remote_table:
          schema: public
          name: feature_allowance
        column_mapping:
          id: feature_flag_id
select_permissions:
  - role: platform-admin
    permission:
      columns:
        - id
        - enabled
      filter: {}
      limit: 1000
      allow_aggregations: false
