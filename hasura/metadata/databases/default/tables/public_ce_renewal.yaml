# Generated from hasura/policy by `npm run codegen`. Do not edit.
table:
  schema: public
  name: ce_renewal
object_relationships:
  - name: project
    using:
      foreign_key_constraint_on:
        - project_id
        - organisation_id
array_relationships:
  - name: confirmations
    using:
      manual_configuration:
        remote_table:
          schema: public
          name: ce_section_confirmation
        column_mapping:
          project_id: project_id
select_permissions:
  - role: customer
    permission:
      columns:
        - id
        - project_id
        - organisation_id
        - last_project_id
        - last_issued_on
        - retired
        - carried_at
        - carried_by_name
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
        - last_project_id
        - last_issued_on
        - retired
        - carried_at
        - carried_by_name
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
        - last_project_id
        - last_issued_on
        - retired
        - carried_at
        - carried_by_name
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
        - last_project_id
        - last_issued_on
        - retired
        - carried_at
        - carried_by_name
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
        - last_project_id
        - last_issued_on
        - retired
        - carried_at
        - carried_by_name
      filter: {}
      limit: 1000
      allow_aggregations: false
