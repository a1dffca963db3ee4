# Generated from hasura/policy by `npm run codegen`. Do not edit.
table:
  schema: public
  name: ce_answer_mark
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
        - answer_id
        - round
        - status
        - auditor_notes
        - automatic_fail
        - released_at
      filter:
        _and:
          - organisation_id:
              _eq: X-Hasura-Organisation-Id
          - released_at:
              _is_null: false
      limit: 1000
      allow_aggregations: false
  - role: board-member
    permission:
      columns:
        - id
        - project_id
        - organisation_id
        - answer_id
        - round
        - status
        - auditor_notes
        - automatic_fail
        - released_at
      filter:
        _and:
          - organisation_id:
              _eq: X-Hasura-Organisation-Id
          - released_at:
              _is_null: false
      limit: 1000
      allow_aggregations: false
  - role: partner-admin
    permission:
      columns:
        - id
        - project_id
        - organisation_id
        - answer_id
        - round
        - status
        - auditor_notes
        - automatic_fail
        - released_at
      filter:
        _and:
          - organisation_id:
              _in: X-Hasura-Organisation-Ids
          - released_at:
              _is_null: false
      limit: 1000
      allow_aggregations: false
  - role: auditor
    permission:
      columns:
        - id
        - project_id
        - organisation_id
        - answer_id
        - round
        - status
        - auditor_notes
        - automatic_fail
        - released_at
        - version
        - editable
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
        - answer_id
        - round
        - status
        - auditor_notes
        - automatic_fail
        - released_at
        - version
        - editable
      filter: {}
      limit: 1000
      allow_aggregations: false
update_permissions:
  - role: auditor
    permission:
      columns:
        - status
        - auditor_notes
        - version
      filter:
        _and:
          - project:
              _or:
                - open_to_auditors:
                    _eq: true
                - audited_by:
                    _eq: X-Hasura-User-Id
          - project:
              audited_by:
                _eq: X-Hasura-User-Id
          - editable:
              _eq: true
      check:
        _and:
          - project:
              _or:
                - open_to_auditors:
                    _eq: true
                - audited_by:
                    _eq: X-Hasura-User-Id
          - project:
              audited_by:
                _eq: X-Hasura-User-Id
          - editable:
              _eq: true
