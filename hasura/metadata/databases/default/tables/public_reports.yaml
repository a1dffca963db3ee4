# Generated from hasura/policy by `npm run codegen`. Do not edit.
table:
  schema: public
  name: reports
object_relationships:
  - name: organisation
    using:
      manual_configuration:
        remote_table:
          schema: public
          name: organisation
        column_mapping:
          organisation_id: id
  - name: project
    using:
      manual_configuration:
        remote_table:
          schema: public
          name: project
        column_mapping:
          project_id: id
array_relationships:
  - name: uploads
    using:
      manual_configuration:
        remote_table:
          schema: public
          name: file
        column_mapping:
          id: report_id
select_permissions:
  - role: customer
    permission:
      columns:
        - id
        - organisation_id
        - project_id
        - kind
        - report_title
        - project_name
        - file_list
        - added_by_name
        - added_by_group
        - updated_at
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
        - kind
        - report_title
        - project_name
        - file_list
        - added_by_name
        - added_by_group
        - updated_at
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
        - kind
        - report_title
        - project_name
        - file_list
        - added_by_name
        - added_by_group
        - updated_at
      filter:
        organisation_id:
          _in: X-Hasura-Organisation-Ids
      limit: 1000
      allow_aggregations: true
  - role: auditor
    permission:
      columns:
        - id
        - organisation_id
        - project_id
        - kind
        - report_title
        - project_name
        - file_list
        - added_by_name
        - added_by_group
        - updated_at
      filter:
        project:
          _or:
            - open_to_auditors:
                _eq: true
            - audited_by:
                _eq: X-Hasura-User-Id
      limit: 1000
      allow_aggregations: true
  - role: platform-admin
    permission:
      columns:
        - id
        - organisation_id
        - project_id
        - kind
        - report_title
        - project_name
        - file_list
        - added_by_name
        - added_by_group
        - updated_at
      filter: {}
      limit: 1000
      allow_aggregations: true
