# Generated from hasura/policy by `npm run codegen`. Do not edit.
table:
  schema: public
  name: board_report
object_relationships:
  - name: file
    using:
      manual_configuration:
        remote_table:
          schema: public
          name: file
        column_mapping:
          file_id: id
select_permissions:
  - role: customer
    permission:
      columns:
        - id
        - organisation_id
        - month
        - state
        - file_id
        - as_at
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
        - month
        - state
        - file_id
        - as_at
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
        - month
        - state
        - file_id
        - as_at
      filter:
        organisation_id:
          _in: X-Hasura-Organisation-Ids
      limit: 1000
      allow_aggregations: false
  - role: platform-admin
    permission:
      columns:
        - id
        - organisation_id
        - month
        - state
        - file_id
        - as_at
      filter: {}
      limit: 1000
      allow_aggregations: false
