# Generated from hasura/policy by `npm run codegen`. Do not edit.
table:
  schema: public
  name: account_request_message
object_relationships:
  - name: request
    using:
      manual_configuration:
        remote_table:
          schema: public
          name: account_request
        column_mapping:
          request_id: id
select_permissions:
  - role: customer
    permission:
      columns:
        - id
        - position
        - request_id
        - organisation_id
        - author_name
        - is_from_firm
        - is_event
        - body
        - created_at
      filter:
        request:
          organisation_id:
            _eq: X-Hasura-Organisation-Id
      limit: 1000
      allow_aggregations: false
  - role: board-member
    permission:
      columns:
        - id
        - position
        - request_id
        - organisation_id
        - author_name
        - is_from_firm
        - is_event
        - body
        - created_at
      filter:
        request:
          organisation_id:
            _eq: X-Hasura-Organisation-Id
      limit: 1000
      allow_aggregations: false
  - role: partner-admin
    permission:
      columns:
        - id
        - position
        - request_id
        - organisation_id
        - author_name
        - is_from_firm
        - is_event
        - body
        - created_at
      filter:
        request:
          organisation_id:
            _eq: X-Hasura-Organisation-Id
      limit: 1000
      allow_aggregations: false
  - role: partner-sales
    permission:
      columns:
        - id
        - position
        - request_id
        - organisation_id
        - author_name
        - is_from_firm
        - is_event
        - body
        - created_at
      filter:
        request:
          organisation_id:
            _eq: X-Hasura-Organisation-Id
          raised_by_id:
            _eq: X-Hasura-User-Id
      limit: 1000
      allow_aggregations: false
  - role: platform-resource-manager
    permission:
      columns:
        - id
        - position
        - request_id
        - organisation_id
        - author_name
        - is_from_firm
        - is_event
        - body
        - created_at
      filter:
        request:
          _or:
            - owner_id:
                _eq: X-Hasura-User-Id
            - organisation:
                sales_rep:
                  _eq: X-Hasura-User-Id
      limit: 1000
      allow_aggregations: false
  - role: auditor
    permission:
      columns:
        - id
        - position
        - request_id
        - organisation_id
        - author_name
        - is_from_firm
        - is_event
        - body
        - created_at
      filter:
        request:
          _or:
            - owner_id:
                _eq: X-Hasura-User-Id
            - organisation:
                sales_rep:
                  _eq: X-Hasura-User-Id
      limit: 1000
      allow_aggregations: false
  - role: platform-admin
    permission:
      columns:
        - id
        - position
        - request_id
        - organisation_id
        - author_name
        - is_from_firm
        - is_event
        - body
        - created_at
      filter:
        request: {}
      limit: 1000
      allow_aggregations: false
