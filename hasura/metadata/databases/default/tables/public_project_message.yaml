# Generated from hasura/policy by `npm run codegen`. Do not edit.
table:
  schema: public
  name: project_message
object_relationships:
  - name: project
    using:
      foreign_key_constraint_on:
        - project_id
        - organisation_id
select_permissions:
  - role: customer
    permission:
      columns:
        - id
        - project_id
        - organisation_id
        - author_id
        - author_name
        - author_role
        - body
        - created_at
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
        - author_id
        - author_name
        - author_role
        - body
        - created_at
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
        - author_id
        - author_name
        - author_role
        - body
        - created_at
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
        - author_id
        - author_name
        - author_role
        - body
        - created_at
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
        - author_id
        - author_name
        - author_role
        - body
        - created_at
      filter: {}
      limit: 1000
      allow_aggregations: false
insert_permissions:
  - role: customer
    permission:
      columns:
        - project_id
        - body
        - send_key
      check:
        organisation_id:
          _eq: X-Hasura-Organisation-Id
  - role: board-member
    permission:
      columns:
        - project_id
        - body
        - send_key
      check:
        organisation_id:
          _eq: X-Hasura-Organisation-Id
  - role: partner-admin
    permission:
      columns:
        - project_id
        - body
        - send_key
      check:
        organisation_id:
          _in: X-Hasura-Organisation-Ids
  - role: platform-admin
    permission:
      columns:
        - project_id
        - body
        - send_key
      check: {}
  - role: auditor
    permission:
      columns:
        - project_id
        - body
        - send_key
      check:
        _and:
          - project:
              _or:
                - open_to_auditors:
                    _eq: true
                - audited_by:
                    _eq: X-Hasura-User-Id
          - _or:
              - project:
                  audited_by:
                    _eq: X-Hasura-User-Id
              - project:
                  pen_testers:
                    user_id:
                      _eq: X-Hasura-User-Id
