# Generated from hasura/policy by `npm run codegen`. Do not edit.
table:
  schema: public
  name: qualys_connection
select_permissions:
  - role: platform-admin
    permission:
      columns:
        - id
        - name
        - url
        - username
        - customer_id
        - agent_server_url
        - hosts_version
        - detections_version
        - knowledge_version
        - agents_version
      filter: {}
      limit: 1000
      allow_aggregations: false
