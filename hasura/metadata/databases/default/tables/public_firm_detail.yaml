# Generated from hasura/policy by `npm run codegen`. Do not edit.
table:
  schema: public
  name: firm_detail
select_permissions:
  - role: platform-admin
    permission:
      columns:
        - id
        - legal_name
        - company_number
        - registered_address
        - is_vat_registered
        - vat_number
        - bank_account_name
        - bank_sort_code
        - bank_account_number
      filter: {}
      limit: 1000
      allow_aggregations: false
