# Generated from hasura/policy by `npm run codegen`. Do not edit.
table:
  schema: public
  name: failed_job
select_permissions:
  - role: platform-admin
    permission:
      columns:
        - id
        - job_id
        - task
        - subject
        - message
        - attempts
        - max_attempts
        - failed_at
        - retried_at
      filter: {}
      limit: 1000
      allow_aggregations: true
