# Generated from hasura/policy by `npm run codegen`. Do not edit.
table:
  schema: public
  name: feature_allowance
object_relationships:
  - name: organisation
    using:
      manual_configuration:
        remote_table:
          schema: public
          name: organisation
        column_mapping:
          organisation_id: id
select_permissions:
  - role: platform-admin
    permission:
      columns:
        - id
        - feature_flag_id
        - organisation_id
      filter: {}
      limit: 1000
      allow_aggregations: false
