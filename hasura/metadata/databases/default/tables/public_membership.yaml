# Generated from hasura/policy by `npm run codegen`. Do not edit.
table:
  schema: public
  name: membership
object_relationships:
  - name: user
    using:
      manual_configuration:
        remote_table:
          schema: public
          name: user
        column_mapping:
          user_id: id
select_permissions:
  - role: customer
    permission:
      columns:
        - id
        - user_id
        - organisation_id
        - role
      filter:
        organisation_id:
          _eq: X-Hasura-Organisation-Id
      limit: 1000
      allow_aggregations: false
  - role: board-member
    permission:
      columns:
        - id
        - user_id
        - organisation_id
        - role
      filter:
        organisation_id:
          _eq: X-Hasura-Organisation-Id
      limit: 1000
      allow_aggregations: false
  - role: partner-admin
    permission:
      columns:
        - id
        - user_id
        - organisation_id
        - role
      filter:
        organisation_id:
          _in: X-Hasura-Organisation-Ids
      limit: 1000
      allow_aggregations: false
  - role: platform-admin
    permission:
      columns:
        - id
        - user_id
        - organisation_id
        - role
      filter: {}
      limit: 1000
      allow_aggregations: false
  - role: platform-resource-manager
    permission:
      columns:
        - id
        - user_id
        - organisation_id
        - role
      filter:
        organisation_type:
          _eq: PLATFORM
      limit: 1000
      allow_aggregations: false
