# Generated from hasura/policy by `npm run codegen`. Do not edit.
table:
  schema: public
  name: account_request
object_relationships:
  - name: organisation
    using:
      manual_configuration:
        remote_table:
          schema: public
          name: organisation
        column_mapping:
          organisation_id: id
array_relationships:
  - name: messages
    using:
      manual_configuration:
        remote_table:
          schema: public
          name: account_request_message
        column_mapping:
          id: request_id
select_permissions:
  - role: customer
    permission:
      columns:
        - id
        - organisation_id
        - organisation_name
        - kind
        - subject
        - status
        - due_on
        - raised_by_name
        - owner_id
        - owner_name
        - created_at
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
        - organisation_name
        - kind
        - subject
        - status
        - due_on
        - raised_by_name
        - owner_id
        - owner_name
        - created_at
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
        - organisation_name
        - kind
        - subject
        - status
        - due_on
        - raised_by_name
        - owner_id
        - owner_name
        - created_at
        - updated_at
      filter:
        organisation_id:
          _eq: X-Hasura-Organisation-Id
      limit: 1000
      allow_aggregations: true
  - role: partner-sales
    permission:
      columns:
        - id
        - organisation_id
        - organisation_name
        - kind
        - subject
        - status
        - due_on
        - raised_by_name
        - owner_id
        - owner_name
        - created_at
        - updated_at
      filter:
        organisation_id:
          _eq: X-Hasura-Organisation-Id
        raised_by_id:
          _eq: X-Hasura-User-Id
      limit: 1000
      allow_aggregations: true
  - role: platform-resource-manager
    permission:
      columns:
        - id
        - organisation_id
        - organisation_name
        - kind
        - subject
        - status
        - due_on
        - raised_by_name
        - owner_id
        - owner_name
        - created_at
        - updated_at
      filter:
        _or:
          - owner_id:
              _eq: X-Hasura-User-Id
          - organisation:
              sales_rep:
                _eq: X-Hasura-User-Id
      limit: 1000
      allow_aggregations: true
  - role: auditor
    permission:
      columns:
        - id
        - organisation_id
        - organisation_name
        - kind
        - subject
        - status
        - due_on
        - raised_by_name
        - owner_id
        - owner_name
        - created_at
        - updated_at
      filter:
        _or:
          - owner_id:
              _eq: X-Hasura-User-Id
          - organisation:
              sales_rep:
                _eq: X-Hasura-User-Id
      limit: 1000
      allow_aggregations: true
  - role: platform-admin
    permission:
      columns:
        - id
        - organisation_id
        - organisation_name
        - kind
        - subject
        - status
        - due_on
        - raised_by_name
        - owner_id
        - owner_name
        - created_at
        - updated_at
      filter: {}
      limit: 1000
      allow_aggregations: true
