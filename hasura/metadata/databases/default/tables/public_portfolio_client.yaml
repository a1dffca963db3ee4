# Generated from hasura/policy by `npm run codegen`. Do not edit.
table:
  schema: public
  name: portfolio_client
array_relationships:
  - name: projects
    using:
      manual_configuration:
        remote_table:
          schema: public
          name: project
        column_mapping:
          id: organisation_id
  - name: security_results
    using:
      manual_configuration:
        remote_table:
          schema: public
          name: security_result
        column_mapping:
          id: organisation_id
  - name: certificates
    using:
      manual_configuration:
        remote_table:
          schema: public
          name: current_certificate
        column_mapping:
          id: organisation_id
select_permissions:
  - role: partner-admin
    permission:
      columns:
        - id
        - organisation_id
        - partner_organisation_id
        - name
        - urgency
        - summary
        - waits_on
        - due_on
        - readiness
        - readiness_rank
      filter:
        organisation_id:
          _in: X-Hasura-Organisation-Ids
      limit: 1000
      allow_aggregations: true
