# Generated from hasura/policy by `npm run codegen`. Do not edit.
actions:
  - name: session
    comment: Who is signed in, and their roles with the active one first.
    definition:
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: customer
      - role: board-member
      - role: partner-admin
      - role: partner-sales
      - role: platform-resource-manager
      - role: auditor
      - role: platform-admin
      - role: no-role
  - name: createProject
    comment: Starts any type of project, granting a subscription if none covers it.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: partner-admin
      - role: platform-admin
  - name: removeEvidence
    comment: Takes a file off an open answer.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: customer
      - role: partner-admin
      - role: platform-admin
  - name: signDeclaration
    comment: Signs for the answers as they stood at `revision`.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: board-member
  - name: requestDeclarationSignature
    comment: Mails a director a single-use link, closing any earlier one.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: customer
      - role: partner-admin
      - role: platform-admin
  - name: submitSelfAssessment
    comment: Locks the answers and sends them for marking.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: customer
      - role: partner-admin
      - role: platform-admin
  - name: claimSelfAssessment
    comment: Takes a submission from the queue.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: auditor
  - name: sendMarks
    comment: Releases the marks, and applies the result they lead to.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: auditor
  - name: releaseClaim
    comment: Puts an assessment back in the queue.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: auditor
      - role: platform-resource-manager
      - role: platform-admin
  - name: reassignAuditor
    comment: Gives it to an auditor.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: platform-resource-manager
      - role: platform-admin
  - name: withdrawSubmission
    comment: Takes back a submission and its marks.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: customer
      - role: partner-admin
      - role: platform-admin
      - role: auditor
  - name: extendDeadline
    comment: Allows work until a later day.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: auditor
      - role: platform-admin
  - name: correctResult
    comment: Takes back a result for marking again.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: auditor
      - role: platform-admin
  - name: revokeCertificate
    comment: Revokes the certificate.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: auditor
      - role: platform-admin
  - name: recordOfficialCertificate
    comment: Records the certificate that IASME issued. Its dates take over.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: auditor
      - role: platform-admin
custom_types:
  enums: []
  input_objects: []
  objects:
    - name: Session
    - name: SessionBrand
    - name: SessionRole
    - name: ProjectChange
      relationships:
        - name: project
          type: object
          source: default
          remote_table:
            schema: public
            name: project
          field_mapping:
            projectId: id
  scalars: []
