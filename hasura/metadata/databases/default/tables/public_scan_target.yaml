# Generated from hasura/policy by `npm run codegen`. Do not edit.
table:
  schema: public
  name: scan_target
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
        - position
        - kind
        - value
        - is_paused
        - auth_type
        - login_url
        - consent_id
        - is_active
        - created_at
        - ownership
        - ownership_token
        - proof
        - ownership_changed_at
        - request_note
        - requested_by_name
        - decision_reason
        - decided_by_name
        - last_scanned_at
        - scan_failed
        - scan_failure
      filter:
        organisation_id:
          _eq: X-Hasura-Organisation-Id
      limit: 1000
      allow_aggregations: true
  - role: board-member
    permission:
      columns:
        - id
        - project_id
        - organisation_id
        - position
        - kind
        - value
        - is_paused
        - auth_type
        - login_url
        - consent_id
        - is_active
        - created_at
        - ownership
        - ownership_token
        - proof
        - ownership_changed_at
        - request_note
        - requested_by_name
        - decision_reason
        - decided_by_name
        - last_scanned_at
        - scan_failed
        - scan_failure
      filter:
        organisation_id:
          _eq: X-Hasura-Organisation-Id
      limit: 1000
      allow_aggregations: true
  - role: partner-admin
    permission:
      columns:
        - id
        - project_id
        - organisation_id
        - position
        - kind
        - value
        - is_paused
        - auth_type
        - login_url
        - consent_id
        - is_active
        - created_at
        - ownership
        - ownership_token
        - proof
        - ownership_changed_at
        - request_note
        - requested_by_name
        - decision_reason
        - decided_by_name
        - last_scanned_at
        - scan_failed
        - scan_failure
      filter:
        organisation_id:
          _in: X-Hasura-Organisation-Ids
      limit: 1000
      allow_aggregations: true
  - role: auditor
    permission:
      columns:
        - id
        - project_id
        - organisation_id
        - position
        - kind
        - value
        - is_paused
        - auth_type
        - login_url
        - consent_id
        - is_active
        - created_at
        - ownership
        - ownership_token
        - proof
        - ownership_changed_at
        - request_note
        - requested_by_name
        - decision_reason
        - decided_by_name
        - last_scanned_at
        - scan_failed
        - scan_failure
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
        - project_id
        - organisation_id
        - position
        - kind
        - value
        - is_paused
        - auth_type
        - login_url
        - consent_id
        - is_active
        - created_at
        - ownership
        - ownership_token
        - proof
        - ownership_changed_at
        - request_note
        - requested_by_name
        - decision_reason
        - decided_by_name
        - last_scanned_at
        - scan_failed
        - scan_failure
      filter: {}
      limit: 1000
      allow_aggregations: true
