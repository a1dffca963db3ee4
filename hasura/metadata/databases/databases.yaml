# Generated from hasura/policy by `npm run codegen`. Do not edit.
- name: default
  kind: postgres
  configuration:
    connection_info:
      database_url:
        from_env: DATABASE_URL
  tables: "!include default/tables/tables.yaml"
