# Generated from hasura/policy by `npm run codegen`. Do not edit.
table:
  schema: public
  name: ce_submission
object_relationships:
  - name: project
    using:
      foreign_key_constraint_on:
        - project_id
        - organisation_id
  - name: declaration
    using:
      foreign_key_constraint_on:
        - declaration_id
        - project_id
  - name: report_file
    using:
      manual_configuration:
        remote_table:
          schema: public
          name: file
        column_mapping:
          report_file_id: id
select_permissions:
  - role: customer
    permission:
      columns:
        - id
        - project_id
        - organisation_id
        - round
        - submitted_at
        - verdict
        - verdict_summary
        - decided_at
        - assessor_name
        - reopened_at
        - report_file_id
      filter:
        organisation_id:
          _eq: X-Hasura-Organisation-Id
      limit: 1000
      allow_aggregations: false
  - role: board-member
    permission:
      columns:
        - id
        - project_id
        - organisation_id
        - round
        - submitted_at
        - verdict
        - verdict_summary
        - decided_at
        - assessor_name
        - reopened_at
        - report_file_id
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
        - round
        - submitted_at
        - verdict
        - verdict_summary
        - decided_at
        - assessor_name
        - reopened_at
        - report_file_id
      filter:
        organisation_id:
          _in: X-Hasura-Organisation-Ids
      limit: 1000
      allow_aggregations: false
  - role: auditor
    permission:
      columns:
        - id
        - project_id
        - organisation_id
        - round
        - submitted_at
        - verdict
        - verdict_summary
        - decided_at
        - assessor_name
        - reopened_at
        - report_file_id
      filter:
        project:
          _or:
            - open_to_auditors:
                _eq: true
            - audited_by:
                _eq: X-Hasura-User-Id
      limit: 1000
      allow_aggregations: false
  - role: platform-admin
    permission:
      columns:
        - id
        - project_id
        - organisation_id
        - round
        - submitted_at
        - verdict
        - verdict_summary
        - decided_at
        - assessor_name
        - reopened_at
        - report_file_id
      filter: {}
      limit: 1000
      allow_aggregations: false
