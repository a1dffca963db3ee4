# Generated from hasura/policy by `npm run codegen`. Do not edit.
table:
  schema: public
  name: organisation
object_relationships:
  - name: partner_relation
    using:
      manual_configuration:
        remote_table:
          schema: public
          name: organisation_relation
        column_mapping:
          id: client_organisation_id
array_relationships:
  - name: projects
    using:
      manual_configuration:
        remote_table:
          schema: public
          name: project
        column_mapping:
          id: organisation_id
  - name: memberships
    using:
      manual_configuration:
        remote_table:
          schema: public
          name: membership
        column_mapping:
          id: organisation_id
  - name: subscriptions
    using:
      manual_configuration:
        remote_table:
          schema: public
          name: customer_subscription
        column_mapping:
          id: organisation_id
select_permissions:
  - role: customer
    permission:
      columns:
        - id
        - name
        - organisation_type
        - state
        - industry
        - no_of_employee
      filter:
        id:
          _eq: X-Hasura-Organisation-Id
      limit: 1000
      allow_aggregations: true
  - role: board-member
    permission:
      columns:
        - id
        - name
        - organisation_type
        - state
        - industry
        - no_of_employee
      filter:
        id:
          _eq: X-Hasura-Organisation-Id
      limit: 1000
      allow_aggregations: true
  - role: partner-admin
    permission:
      columns:
        - id
        - name
        - organisation_type
        - state
        - industry
        - no_of_employee
      filter:
        id:
          _in: X-Hasura-Organisation-Ids
      limit: 1000
      allow_aggregations: true
  - role: partner-sales
    permission:
      columns:
        - id
        - name
        - organisation_type
        - state
        - industry
        - no_of_employee
      filter:
        id:
          _in: X-Hasura-Organisation-Ids
      limit: 1000
      allow_aggregations: true
  - role: platform-resource-manager
    permission:
      columns:
        - id
        - name
        - organisation_type
        - state
        - industry
        - no_of_employee
      filter: {}
      limit: 1000
      allow_aggregations: true
  - role: auditor
    permission:
      columns:
        - id
        - name
        - organisation_type
        - state
        - industry
        - no_of_employee
      filter:
        projects:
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
        - name
        - organisation_type
        - state
        - industry
        - no_of_employee
      filter: {}
      limit: 1000
      allow_aggregations: true
