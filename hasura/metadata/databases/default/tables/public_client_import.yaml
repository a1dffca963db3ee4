# Generated from hasura/policy by `npm run codegen`. Do not edit.
table:
  schema: public
  name: client_import
object_relationships:
  - name: organisation
    using:
      manual_configuration:
        remote_table:
          schema: public
          name: organisation
        column_mapping:
          organisation_id: id
  - name: progress
    using:
      manual_configuration:
        remote_table:
          schema: public
          name: client_import_progress
        column_mapping:
          id: id
select_permissions:
  - role: partner-admin
    permission:
      columns:
        - id
        - organisation_id
        - file_name
        - client_count
        - contact_count
        - certificate_count
        - is_inviting
        - created_by_name
        - created_at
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
        - file_name
        - client_count
        - contact_count
        - certificate_count
        - is_inviting
        - created_by_name
        - created_at
      filter: {}
      limit: 1000
      allow_aggregations: false
