# Generated from hasura/policy by `npm run codegen`. Do not edit.
table:
  schema: public
  name: ce_answer_flag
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
        - answer_id
        - project_id
        - organisation_id
        - rule_id
        - requirement
        - reason
        - remedy
        - citations
        - would_fail
        - raised_at
      filter:
        organisation_id:
          _eq: X-Hasura-Organisation-Id
      limit: 1000
      allow_aggregations: false
  - role: board-member
    permission:
      columns:
        - id
        - answer_id
        - project_id
        - organisation_id
        - rule_id
        - requirement
        - reason
        - remedy
        - citations
        - would_fail
        - raised_at
      filter:
        organisation_id:
          _eq: X-Hasura-Organisation-Id
      limit: 1000
      allow_aggregations: false
  - role: partner-admin
    permission:
      columns:
        - id
        - answer_id
        - project_id
        - organisation_id
        - rule_id
        - requirement
        - reason
        - remedy
        - citations
        - would_fail
        - raised_at
      filter:
        organisation_id:
          _in: X-Hasura-Organisation-Ids
      limit: 1000
      allow_aggregations: false
  - role: auditor
    permission:
      columns:
        - id
        - answer_id
        - project_id
        - organisation_id
        - rule_id
        - requirement
        - reason
        - remedy
        - citations
        - would_fail
        - raised_at
        - suggested_mark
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
          - project:
              stage_id:
                _eq: marking
      limit: 1000
      allow_aggregations: false
  - role: platform-admin
    permission:
      columns:
        - id
        - answer_id
        - project_id
        - organisation_id
        - rule_id
        - requirement
        - reason
        - remedy
        - citations
        - would_fail
        - raised_at
        - suggested_mark
      filter: {}
      limit: 1000
      allow_aggregations: false
