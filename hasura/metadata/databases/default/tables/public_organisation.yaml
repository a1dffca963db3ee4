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
  - name: account_manager
    using:
      manual_configuration:
        remote_table:
          schema: public
          name: user
        column_mapping:
          sales_rep: id
  - name: summary
    using:
      manual_configuration:
        remote_table:
          schema: public
          name: organisation_summary
        column_mapping:
          id: id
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
        - state_set_by_firm
        - legal_name
        - tier
        - direct
        - domain
        - sales_rep
        - created_at
        - erased_at
        - address_line_1
        - address_line_2
        - city
        - county
        - postcode
        - country
        - account_contact_name
        - account_contact_family_name
        - account_contact_email
        - account_contact_phone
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
        - state_set_by_firm
        - legal_name
        - tier
        - direct
        - domain
        - sales_rep
        - created_at
        - erased_at
        - address_line_1
        - address_line_2
        - city
        - county
        - postcode
        - country
        - account_contact_name
        - account_contact_family_name
        - account_contact_email
        - account_contact_phone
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
        - state_set_by_firm
        - legal_name
        - tier
        - direct
        - domain
        - sales_rep
        - created_at
        - erased_at
        - address_line_1
        - address_line_2
        - city
        - county
        - postcode
        - country
        - account_contact_name
        - account_contact_family_name
        - account_contact_email
        - account_contact_phone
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
        - state_set_by_firm
        - legal_name
        - tier
        - direct
        - domain
        - sales_rep
        - created_at
        - erased_at
        - address_line_1
        - address_line_2
        - city
        - county
        - postcode
        - country
        - account_contact_name
        - account_contact_family_name
        - account_contact_email
        - account_contact_phone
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
        - state_set_by_firm
        - legal_name
        - tier
        - direct
        - domain
        - sales_rep
        - created_at
        - erased_at
        - address_line_1
        - address_line_2
        - city
        - county
        - postcode
        - country
        - account_contact_name
        - account_contact_family_name
        - account_contact_email
        - account_contact_phone
      filter: {}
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
        - state_set_by_firm
        - legal_name
        - tier
        - direct
        - domain
        - sales_rep
        - created_at
        - erased_at
        - address_line_1
        - address_line_2
        - city
        - county
        - postcode
        - country
        - account_contact_name
        - account_contact_family_name
        - account_contact_email
        - account_contact_phone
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
  - role: learner
    permission:
      columns:
        - id
        - name
      filter:
        id:
          _eq: X-Hasura-Organisation-Id
      limit: 1000
      allow_aggregations: true
