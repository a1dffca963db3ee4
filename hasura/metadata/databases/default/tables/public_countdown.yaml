# Generated from hasura/policy by `npm run codegen`. Do not edit.
table:
  schema: public
  name: countdown
object_relationships:
  - name: project
    using:
      manual_configuration:
        remote_table:
          schema: public
          name: project
        column_mapping:
          project_id: id
  - name: organisation
    using:
      manual_configuration:
        remote_table:
          schema: public
          name: organisation
        column_mapping:
          organisation_id: id
select_permissions:
  - role: customer
    permission:
      columns:
        - id
        - organisation_id
        - project_id
        - project_type_id
        - subject
        - is_certificate
        - starts_on
        - expires_on
      filter:
        organisation_id:
          _eq: X-Hasura-Organisation-Id
      limit: 1000
      allow_aggregations: false
  - role: board-member
    permission:
      columns:
        - id
        - organisation_id
        - project_id
        - project_type_id
        - subject
        - is_certificate
        - starts_on
        - expires_on
      filter:
        organisation_id:
          _eq: X-Hasura-Organisation-Id
      limit: 1000
      allow_aggregations: false
  - role: partner-admin
    permission:
      columns:
        - id
        - organisation_id
        - project_id
        - project_type_id
        - subject
        - is_certificate
        - starts_on
        - expires_on
      filter:
        organisation_id:
          _in: X-Hasura-Organisation-Ids
      limit: 1000
      allow_aggregations: false
  - role: platform-resource-manager
    permission:
      columns:
        - id
        - organisation_id
        - project_id
        - project_type_id
        - subject
        - is_certificate
        - starts_on
        - expires_on
      filter: {}
      limit: 1000
      allow_aggregations: false
  - role: platform-admin
    permission:
      columns:
        - id
        - organisation_id
        - project_id
        - project_type_id
        - subject
        - is_certificate
        - starts_on
        - expires_on
      filter: {}
      limit: 1000
      allow_aggregations: false
  - role: auditor
    permission:
      columns:
        - id
        - organisation_id
        - project_id
        - project_type_id
        - subject
        - is_certificate
        - starts_on
        - expires_on
      filter:
        _and:
          - project:
              audited_by:
                _eq: X-Hasura-User-Id
          - is_certificate:
              _eq: false
      limit: 1000
      allow_aggregations: false
