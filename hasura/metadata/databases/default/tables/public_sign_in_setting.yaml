# Generated from hasura/policy by `npm run codegen`. Do not edit.
table:
  schema: public
  name: sign_in_setting
select_permissions:
  - role: platform-admin
    permission:
      columns:
        - id
        - staff_need_second_factor
        - is_sign_up_open
      filter: {}
      limit: 1000
      allow_aggregations: false
