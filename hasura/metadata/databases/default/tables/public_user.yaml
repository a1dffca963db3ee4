# Generated from hasura/policy by `npm run codegen`. Do not edit.
table:
  schema: public
  name: user
array_relationships:
  - name: memberships
    using:
      manual_configuration:
        remote_table:
          schema: public
          name: membership
        column_mapping:
          id: user_id
  - name: audited_projects
    using:
      manual_configuration:
        remote_table:
          schema: public
          name: project
        column_mapping:
          id: audited_by
  - name: managed_organisations
    using:
      manual_configuration:
        remote_table:
          schema: public
          name: organisation
        column_mapping:
          id: sales_rep
select_permissions:
  - role: customer
    permission:
      columns:
        - id
        - name
        - family_name
        - full_name
        - email
        - job_title
      filter:
        _or:
          - memberships:
              organisation_id:
                _eq: X-Hasura-Organisation-Id
          - audited_projects:
              organisation_id:
                _eq: X-Hasura-Organisation-Id
          - managed_organisations:
              id:
                _eq: X-Hasura-Organisation-Id
      limit: 1000
      allow_aggregations: false
  - role: board-member
    permission:
      columns:
        - id
        - name
        - family_name
        - full_name
        - email
        - job_title
      filter:
        _or:
          - memberships:
              organisation_id:
                _eq: X-Hasura-Organisation-Id
          - audited_projects:
              organisation_id:
                _eq: X-Hasura-Organisation-Id
          - managed_organisations:
              id:
                _eq: X-Hasura-Organisation-Id
      limit: 1000
      allow_aggregations: false
  - role: partner-admin
    permission:
      columns:
        - id
        - name
        - family_name
        - full_name
        - email
        - job_title
      filter:
        _or:
          - memberships:
              organisation_id:
                _in: X-Hasura-Organisation-Ids
          - audited_projects:
              organisation_id:
                _in: X-Hasura-Organisation-Ids
          - managed_organisations:
              id:
                _in: X-Hasura-Organisation-Ids
      limit: 1000
      allow_aggregations: false
  - role: auditor
    permission:
      columns:
        - id
        - name
        - family_name
        - full_name
        - email
        - job_title
      filter:
        memberships:
          organisation_type:
            _eq: PLATFORM
      limit: 1000
      allow_aggregations: false
  - role: platform-resource-manager
    permission:
      columns:
        - id
        - name
        - family_name
        - full_name
        - email
        - job_title
      filter:
        memberships:
          organisation_type:
            _eq: PLATFORM
      limit: 1000
      allow_aggregations: false
  - role: partner-sales
    permission:
      columns:
        - id
        - name
        - family_name
        - full_name
        - email
        - job_title
      filter:
        _or:
          - id:
              _eq: X-Hasura-User-Id
          - managed_organisations:
              id:
                _in: X-Hasura-Organisation-Ids
      limit: 1000
      allow_aggregations: false
  - role: platform-admin
    permission:
      columns:
        - id
        - name
        - family_name
        - full_name
        - email
        - job_title
        - deactivated_at
        - second_factor_at
      filter: {}
      limit: 1000
      allow_aggregations: false
