# Generated from hasura/policy by `npm run codegen`. Do not edit.
table:
  schema: public
  name: to_do_plan
