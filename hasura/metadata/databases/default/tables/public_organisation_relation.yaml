# Generated from hasura/policy by `npm run codegen`. Do not edit.
table:
  schema: public
  name: organisation_relation
object_relationships:
  - name: partner
    using:
      manual_configuration:
        remote_table:
          schema: public
          name: organisation
        column_mapping:
          partner_organisation_id: id
select_permissions:
  - role: partner-admin
    permission:
      columns:
        - id
        - partner_organisation_id
        - client_organisation_id
      filter:
        client_organisation_id:
          _in: X-Hasura-Organisation-Ids
      limit: 1000
      allow_aggregations: false
  - role: partner-sales
    permission:
      columns:
        - id
        - partner_organisation_id
        - client_organisation_id
      filter:
        client_organisation_id:
          _in: X-Hasura-Organisation-Ids
      limit: 1000
      allow_aggregations: false
  - role: platform-resource-manager
    permission:
      columns:
        - id
        - partner_organisation_id
        - client_organisation_id
      filter: {}
      limit: 1000
      allow_aggregations: false
  - role: platform-admin
    permission:
      columns:
        - id
        - partner_organisation_id
        - client_organisation_id
      filter: {}
      limit: 1000
      allow_aggregations: false
