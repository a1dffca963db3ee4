# Generated from hasura/policy by `npm run codegen`. Do not edit.
table:
  schema: public
  name: setup_progress
select_permissions:
  - role: platform-admin
    permission:
      columns:
        - id
        - has_legal_details
        - has_vat_details
        - has_bank_details
        - has_test_mail
        - has_staff
        - has_direct_partner
        - has_client
        - has_project
      filter: {}
      limit: 1000
      allow_aggregations: false
