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
      - role: learner
      - role: partner-admin
      - role: partner-sales
      - role: platform-resource-manager
      - role: auditor
      - role: platform-admin
      - role: no-role
  - name: setMyNotification
    comment: Switches the caller's mail on or off. The name is a group's id or an event.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: customer
      - role: board-member
      - role: learner
      - role: partner-admin
      - role: partner-sales
      - role: platform-resource-manager
      - role: auditor
      - role: platform-admin
  - name: setDefaultNotification
    comment: Sets a switch for everyone who has not set it themselves.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: platform-admin
  - name: setAllClientsNotification
    comment: Sets one of the caller's switches for mail about any client.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: partner-admin
      - role: partner-sales
  - name: resetAllClientsNotifications
    comment: Forgets the caller's switches for mail about any client.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: partner-admin
      - role: partner-sales
  - name: setClientNotification
    comment: Sets one of the caller's switches for mail about one client.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: partner-admin
      - role: partner-sales
  - name: resetClientNotifications
    comment: Forgets the caller's switches for mail about one client.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: partner-admin
      - role: partner-sales
  - name: sendTestMail
    comment: Mails the caller. The mail's row then says how its one attempt went.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: platform-admin
  - name: retryMail
    comment: Has a delayed or failed mail tried again now, under the same Message-ID.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: platform-admin
  - name: markNotificationRead
    comment: Marks one of the caller's inbox items as read.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: customer
      - role: board-member
      - role: learner
      - role: partner-admin
      - role: partner-sales
      - role: platform-resource-manager
      - role: auditor
      - role: platform-admin
  - name: markAllNotificationsRead
    comment: Marks as read the whole inbox of the caller's present role.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: customer
      - role: board-member
      - role: learner
      - role: partner-admin
      - role: partner-sales
      - role: platform-resource-manager
      - role: auditor
      - role: platform-admin
  - name: createProject
    comment: Starts any type of project. A partner needs a subscription with room
      for it.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: partner-admin
      - role: platform-admin
  - name: cancelScan
    comment: Stops a scan or an import that is waiting or running.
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
  - name: startPreview
    comment: Copies a LIVE question set into a PREVIEW.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: platform-admin
  - name: savePreviewPart
    comment: Changes a part, if it still holds the values in `seen`. With no key, it
      adds one.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: platform-admin
  - name: removePreviewPart
    comment: Removes a category, sub-category or question, and all that it holds.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: platform-admin
  - name: movePreviewPart
    comment: Moves a category, sub-category or question one place up or down.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: platform-admin
  - name: renumberPreview
    comment: Numbers the questions in order, with no gaps.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: platform-admin
  - name: discardPreview
    comment: Deletes a PREVIEW and its edits.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: platform-admin
  - name: publishPreview
    comment: Makes a PREVIEW a LIVE version, with the same id.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: platform-admin
  - name: addExternalCertificate
    comment: Records a certificate that was issued elsewhere. Dates are YYYY-MM-DD.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: partner-admin
      - role: platform-admin
  - name: correctExternalCertificate
    comment: Replaces the details of a certificate that was issued elsewhere.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: partner-admin
      - role: platform-admin
  - name: removeExternalCertificate
    comment: Removes the record of a certificate that was issued elsewhere.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: partner-admin
      - role: platform-admin
  - name: previewScanTargets
    comment: Judges each entry in some text as "new", a "duplicate" or a "problem".
    definition:
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: customer
      - role: partner-admin
      - role: platform-admin
      - role: auditor
  - name: addScanTargets
    comment: Adds the new entries, and says what became of each. It refuses if none
      is new.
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
  - name: removeScanTarget
    comment: Deletes a target and its login. Its findings stay as they are.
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
  - name: pauseScanTarget
    comment: Leaves a target out of scans, or brings it back.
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
  - name: setScanTargetLogin
    comment: Replaces a site's login with a "basic", "form" or "cookie" one, or "none".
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
  - name: giveScanConsent
    comment: Consents, for the caller's own organisation, to scans of just these
      targets.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: customer
      - role: board-member
      - role: partner-admin
  - name: requestScanConsent
    comment: Mails one of the owner's users a link on which to consent.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: partner-admin
      - role: platform-admin
  - name: withdrawScanConsent
    comment: Ends a consent, and cancels any scan that relies on it.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: customer
      - role: board-member
      - role: partner-admin
      - role: platform-admin
  - name: requestTargetApproval
    comment: Asks a platform admin to accept that the organisation owns these targets.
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
  - name: decideTargetApproval
    comment: Approves targets, refuses them, or takes an approval back.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: platform-admin
  - name: scanReadiness
    comment: What would stop a scan of a project, and which of its scanners the
      server lacks.
    definition:
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: customer
      - role: board-member
      - role: partner-admin
      - role: auditor
      - role: platform-admin
  - name: startScan
    comment: Starts the month's on-demand scan. A platform admin's, or an audit's,
      does not use up the month.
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
  - name: retryScan
    comment: Scans again after the latest scan failed or was cancelled, whatever the
      month.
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
  - name: setWeeklyScan
    comment: Chooses the weekly scan's day, from 0 for Sunday to 6. Null turns it off.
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
  - name: addDevice
    comment: "Lists a device in an internal scanning project: a Desktop, Mobile or
      Server."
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
  - name: updateDevice
    comment: Sets all of a device's details. One that is left out is cleared.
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
  - name: removeDevice
    comment: Takes a device off the list. Its findings stay.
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
  - name: issueActivationCode
    comment: Makes the code for one operating system. Any earlier one stops working.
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
  - name: revealActivationCode
    comment: Gives the code for one operating system, and records who saw it.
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
  - name: revokeActivationCode
    comment: Stops the code for one operating system from working.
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
  - name: saveQualysConnection
    comment: Adds a subscription, or changes the one named. With no password, it is
      kept.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: platform-admin
  - name: removeQualysConnection
    comment: Forgets a subscription that no project uses, and its password.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: platform-admin
  - name: linkQualys
    comment: Gives a project the hosts of a "tag" or an "asset-group", and starts a
      sync.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: platform-admin
  - name: unlinkQualys
    comment: Stops a project's syncs. Its devices and findings stay.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: platform-admin
  - name: syncQualys
    comment: Starts a sync of a linked project's hosts, agents and detections.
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
  - name: revealQualysAgentKey
    comment: Gives what the Qualys agent is installed with, and records who saw it.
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
  - name: acceptCleanAnswers
    comment: Passes those of the answers that are closed, clean and still unmarked.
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
  - name: publishHours
    comment: "Replaces an auditor's weekly hours: London times, each as \"Mon
      09:00-17:00\"."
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
  - name: addTimeOff
    comment: Keeps whole days free of bookings. It refuses days that already have one.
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
  - name: removeTimeOff
    comment: Opens those days to bookings again.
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
  - name: saveOsRelease
    comment: Changes a release's support dates, or adds a release if no id is given.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: platform-admin
  - name: removeOsRelease
    comment: Takes a release off the list, so that its support is unknown.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: platform-admin
  - name: addInventoryDevice
    comment: Lists one machine, or a count of like ones. `os` may hold edition and
      version too.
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
  - name: changeInventoryDevice
    comment: Replaces all the details of one row of the device list.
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
  - name: removeInventoryDevice
    comment: Takes one row off the device list.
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
  - name: removeInventoryDevices
    comment: Takes off every row that matches, provided that there are just
      `rowCount` of them.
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
  - name: setBuildEnrolment
    comment: Says that every device of a build gets extended updates, or that none does.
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
  - name: carryOverDevices
    comment: Adds the devices of the self-assessment that are not listed yet.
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
  - name: decideBuildSupport
    comment: Accepts or refuses a build that is unknown, in doubt or on extended
      updates.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: auditor
  - name: drawSample
    comment: Draws the sample, or its top-up, if its window is open and it is still due.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: auditor
  - name: replaceSampledDevice
    comment: Swaps a device that has not failed for the next of its build in the
      seed's order.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: auditor
  - name: retireSampledDevice
    comment: Accepts that a sampled device has left the device list, and stops
      testing it.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: auditor
  - name: identifySampledDevice
    comment: Says, once, which machine a drawn unit of a counted row is.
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
  - name: declaredSampleSet
    comment: The sample set that a self-assessment's answers about devices would give.
    definition:
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: customer
      - role: board-member
      - role: partner-admin
      - role: auditor
      - role: platform-admin
  - name: recordResults
    comment: Gives results the outcome "pass", "fail" or "not-applicable", or
      reopens them as "pending".
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: auditor
  - name: answerCheck
    comment: Answers a check's conditions, by key. The answers decide its outcome.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: auditor
  - name: setAdvisory
    comment: Sets a result's advisory note. A blank one removes it.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: auditor
  - name: recordException
    comment: Records that IASME has excused a failed test.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: auditor
  - name: removeException
    comment: Makes an excused failure count again.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: auditor
  - name: givePlusPermission
    comment: Permits the tests, for the caller's own organisation.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: customer
      - role: board-member
      - role: partner-admin
  - name: withdrawPlusPermission
    comment: Stops the tests until it is given again.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: customer
      - role: board-member
      - role: partner-admin
  - name: verifyScope
    comment: "Answers the scope's conditions: matches, checked, segregated."
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: auditor
  - name: addCloudService
    comment: Lists a cloud service, with its checks.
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
  - name: changeCloudService
    comment: Changes a service. A change that drops a failure needs the auditor, and
      a reason.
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
  - name: removeCloudService
    comment: Takes a service off the list, on the same terms.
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
  - name: confirmNoCloudServices
    comment: Accepts an empty list of cloud services.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: auditor
  - name: updatePlusDevice
    comment: Sets the facts that decide which checks a device gets.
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
  - name: checkAndUpdateDeviceStatus
    comment: Works out a device's status afresh.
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
  - name: removePlusEvidence
    comment: Deletes an unjudged file of the caller's own side.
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
  - name: skipScreenshots
    comment: Says why a sampled mobile or a build has no screenshots.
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
  - name: undoScreenshotSkip
    comment: Asks for the screenshots again.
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
  - name: createScreenshotLink
    comment: Makes a short-lived link by which a phone uploads. It replaces the
      subject's last one.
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
  - name: approveScanSource
    comment: Sets whether a source counts towards the "external" or the "patching" test.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: platform-admin
  - name: scannedMachines
    comment: The first few scanned machines that match some text, and serve no device.
    definition:
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: customer
      - role: partner-admin
      - role: platform-admin
      - role: auditor
  - name: previewPatching
    comment: What would fail the patching test today, on every machine that was
      signed in to.
    definition:
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: customer
      - role: board-member
      - role: partner-admin
      - role: auditor
      - role: platform-admin
  - name: raiseDispute
    comment: Tells the auditor that a finding is a false positive. Evidence is
      uploaded after.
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
  - name: linkScannedMachine
    comment: Says that a scanned machine is a sampled device, where their names do
      not show it.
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
  - name: unlinkScannedMachine
    comment: Takes back a link that was made by hand.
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
  - name: dateFix
    comment: Gives the release date of a fix whose scanner gives none. With none, no
      fix exists.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: auditor
  - name: confirmNoAddresses
    comment: Records that the scope has no public address, so that test 1 does not
      apply.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: auditor
  - name: confirmSilentAddress
    comment: Records that a scan tried an address, and that whatever it does not
      list was silent.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: auditor
  - name: addExternalService
    comment: Adds a service that no scan found, on one of the project's addresses.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: auditor
  - name: removeExternalService
    comment: Takes away a service that was added by hand.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: auditor
  - name: assessExternalService
    comment: Answers some of the scheme's steps for a service. Other answers stay
      while they matter.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: auditor
  - name: withdrawDispute
    comment: Takes back a dispute that has not been decided.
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
  - name: removeDisputeEvidence
    comment: Deletes a file of a dispute that has not been decided.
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
  - name: decideDispute
    comment: Upholds or rejects a dispute, or reverses that. Only an upheld finding
      stops counting.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: auditor
  - name: freeSlots
    comment: The instants at which an "onboarding-call", "pre-audit", "audit" or
      "final-audit" can start.
    definition:
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: customer
      - role: partner-admin
      - role: platform-admin
      - role: auditor
      - role: platform-resource-manager
  - name: openBookingPage
    comment: The outside page that books an appointment, with this project's reference.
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
      - role: platform-resource-manager
  - name: retryBookingEvent
    comment: Applies a service's message again, and gives whatever is still in its way.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: platform-admin
  - name: bookAppointment
    comment: Takes one of the free slots. A project with no auditor gets the slot's.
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
      - role: platform-resource-manager
  - name: moveAppointment
    comment: Moves an appointment to another free slot, and updates its invitations.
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
      - role: platform-resource-manager
  - name: cancelAppointment
    comment: Frees the slot, and returns the project to the step that books it.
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
      - role: platform-resource-manager
  - name: completeAppointment
    comment: Records that the onboarding call or the pre-audit was held.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: auditor
  - name: assignPlusAuditor
    comment: Gives a project and its coming appointments to an auditor who is free
      for them.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: platform-resource-manager
      - role: platform-admin
  - name: saveBookingSetting
    comment: Sets an appointment's length, and any "cal-com" or "calendly" page that
      books it.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: platform-admin
  - name: connectBookingService
    comment: Accepts a service's webhooks that are signed with this secret.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: platform-admin
  - name: disconnectBookingService
    comment: Forgets a service's secret, so that its webhooks are refused.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: platform-admin
  - name: dismissBookingEvent
    comment: Gives up on a service's message that could not be applied.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: platform-admin
  - name: saveUploadAddress
    comment: Sets where archives are sent. With no token, the stored one is kept.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: platform-admin
  - name: removeUploadAddress
    comment: Forgets the upload address and its token.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: platform-admin
  - name: sendPlusArchive
    comment: Sends the archive to the upload address. If a retry is waiting, it is
      made now.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: auditor
      - role: platform-admin
  - name: recordOfficialPlusCertificate
    comment: Records the Plus certificate that IASME issued. Its dates take over.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: auditor
      - role: platform-admin
  - name: revokePlusCertificate
    comment: Revokes the Plus certificate.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: auditor
      - role: platform-admin
  - name: reassessAudit
    comment: Works out again every result that the server decides.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: auditor
  - name: passAudit
    comment: Passes the audit, unless anything blocks it.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: auditor
  - name: failAudit
    comment: Fails the audit. Untested results need a reason, and a revocation must
      be accepted.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: auditor
  - name: requestFurtherInformation
    comment: Asks about `resultIds`, or all that block. `questions` go with them in
      order; a blank one is worded for you.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: auditor
  - name: replyToAuditQuestion
    comment: Adds to an open question.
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
  - name: closeAuditQuestion
    comment: Closes a question, and leaves its result's outcome as it is.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: auditor
  - name: completePlusStep
    comment: Finishes the step that a Plus project is at, which `stage` must name.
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
  - name: startFreeAssessment
    comment: Starts an organisation's first security assessment, in the free edition.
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
  - name: submitSecurityAssessment
    comment: Locks the answers. Freemium is scored at once, and premium goes to the
      auditors.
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
  - name: retrySecurityReport
    comment: Tries again to draw a security assessment's report. It leaves a
      finished one alone.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: customer
      - role: board-member
      - role: partner-admin
      - role: auditor
      - role: platform-admin
  - name: roadmapOwners
    comment: The people who can be given a step of this project's roadmap.
    definition:
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: customer
      - role: partner-admin
      - role: platform-admin
  - name: planRoadmapItem
    comment: Sets a step's owner, as a person or a name, and its due date. What is
      left out is cleared.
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
  - name: tickRoadmapItem
    comment: Ticks a step off, or unticks it. The score stays as it is.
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
  - name: requestSecurityRetake
    comment: Asks to retake a scored assessment.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: customer
      - role: board-member
      - role: partner-admin
  - name: requestSecurityAudit
    comment: Asks for an audited assessment in place of a free one, whose answers
      become view-only.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: customer
      - role: board-member
      - role: partner-admin
  - name: withdrawSecurityRequest
    comment: Withdraws the request that is pending.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: customer
      - role: board-member
      - role: partner-admin
  - name: confirmSecurityRequest
    comment: Opens the retake or the audited assessment, and gives the new project.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: platform-admin
      - role: platform-resource-manager
      - role: auditor
  - name: declineSecurityRequest
    comment: Declines a retake or an audited assessment, and frees the present one.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: platform-admin
      - role: platform-resource-manager
      - role: auditor
  - name: claimSecurityAssessment
    comment: Takes a submission from the queue.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: auditor
  - name: releaseSecurityClaim
    comment: Puts it back in the queue.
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
  - name: reassignSecurityAuditor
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
  - name: sendBackSecurityAssessment
    comment: Opens the answers again. The auditor's drafts are kept, and stay hidden.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: auditor
      - role: platform-admin
  - name: submitSecurityScores
    comment: Releases every score to the client, for good.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: auditor
  - name: giveCredential
    comment: Stores a login or key for the test's assigned testers.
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
  - name: replaceCredential
    comment: Destroys the value, and stores another.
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
  - name: removeCredential
    comment: Destroys a credential's value.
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
  - name: choosePenTestTypes
    comment: Sets the types of test. No answer is lost.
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
  - name: stepPenScope
    comment: Moves to a section's stage. Going forward needs the sections before it
      to be complete.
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
  - name: submitPenScope
    comment: Fixes the scope, estimates its days and asks for dates.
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
  - name: reopenPenScope
    comment: Opens the answers again. Any authorisation no longer stands.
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
  - name: authorisationTerms
    comment: The statement to sign now, and a digest of it and the scope.
    definition:
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: customer
      - role: board-member
      - role: partner-admin
      - role: auditor
      - role: platform-admin
  - name: signAuthorisation
    comment: Authorises the terms that have this digest.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: customer
      - role: board-member
      - role: partner-admin
  - name: withdrawAuthorisation
    comment: Stops all testing.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: customer
      - role: board-member
      - role: partner-admin
  - name: askForAuthorisation
    comment: Reminds the organisation being tested to sign, at most once a day.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: partner-admin
      - role: platform-admin
  - name: bookTester
    comment: Books working days for a test type, or with no type for a retest. Days
      outside a signed authorisation need mayVoid.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: platform-resource-manager
      - role: platform-admin
  - name: moveBooking
    comment: Gives a booking other days, another length or another tester.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: platform-resource-manager
      - role: platform-admin
  - name: removeBooking
    comment: Frees a booking's days, but for any that have been worked.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: platform-resource-manager
      - role: platform-admin
  - name: setDaysRequired
    comment: Replaces a test type's estimate of days.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: platform-resource-manager
      - role: platform-admin
  - name: createDraft
    comment: Starts an empty finding.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: auditor
  - name: duplicateDraft
    comment: Copies a finding and its evidence, and gives the copy.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: auditor
  - name: deleteDraft
    comment: Deletes a finding that is not published.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: auditor
  - name: saveDraftField
    comment: Saves one field, as that field's next version.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: auditor
  - name: assignDraft
    comment: Gives a finding to a tester, or to nobody.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: auditor
  - name: moveDraft
    comment: Moves a finding to a place in the report, from 1.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: auditor
  - name: sortDrafts
    comment: Puts the findings in order of severity and score.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: auditor
  - name: captionDraftEvidence
    comment: Saves a file's caption, as its next version.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: auditor
  - name: removeDraftEvidence
    comment: Takes a file from the working copy.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: auditor
  - name: discardDraftChanges
    comment: Puts a finding back as it was published.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: auditor
  - name: sendDraftForReview
    comment: Asks for a second person's review.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: auditor
  - name: takeDraftBack
    comment: Takes a finding out of review.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: auditor
  - name: claimDraftReview
    comment: Takes on a review that nobody was named for.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: auditor
      - role: platform-admin
  - name: sendDraftBack
    comment: Returns a finding to its authors.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: auditor
      - role: platform-admin
  - name: approveDraft
    comment: Publishes the version that was read.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: auditor
      - role: platform-admin
  - name: publishDraft
    comment: Publishes with no review, if the firm allows it.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: auditor
  - name: withdrawFinding
    comment: Unpublishes a finding that is in no issued report.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: auditor
  - name: addFindingTemplate
    comment: Adds an entry to the finding library.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: auditor
      - role: platform-admin
  - name: editFindingTemplate
    comment: Rewrites an entry, unless it has changed since `version`.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: auditor
      - role: platform-admin
  - name: retireFindingTemplate
    comment: Stops offering an entry, or offers it again.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: auditor
      - role: platform-admin
  - name: saveDraftToLibrary
    comment: Adds an entry, unless it names the draft's client or targets.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: auditor
      - role: platform-admin
  - name: startDraftsFromLibrary
    comment: Starts a draft from each entry.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: auditor
  - name: promotePenChecks
    comment: Starts a draft from each check, or one from all.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: auditor
  - name: dismissPenChecks
    comment: Sets imported checks aside, or brings them back.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: auditor
  - name: removePenImport
    comment: Removes a report's results. Its drafts stay.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: auditor
  - name: savePenRecord
    comment: Adds a record or a log entry to the workspace. With an id and a
      version, changes the given fields of one.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: auditor
  - name: removePenRecord
    comment: Removes a record or a log entry.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: auditor
  - name: addPenTargets
    comment: Adds a pasted list of targets or, given none, those of the scope. Skips
      any that are listed.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: auditor
  - name: commentOnFinding
    comment: Writes in a published finding's thread.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: customer
      - role: board-member
      - role: partner-admin
      - role: auditor
      - role: platform-admin
  - name: askForRecheck
    comment: Asks the testers to check a fix while the test is still running.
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
  - name: recordVerdict
    comment: "Records what a recheck or a retest found: Remediated or Open."
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: auditor
  - name: requestRetest
    comment: Opens a retest of the chosen findings.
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
  - name: withdrawRetest
    comment: Withdraws a retest that has not begun.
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
  - name: issuePenReport
    comment: Freezes this round's report, and ends its testing.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: auditor
  - name: retryPenReport
    comment: Tries again to draw an issued report's documents. It leaves finished
      ones alone.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: customer
      - role: board-member
      - role: partner-admin
      - role: auditor
      - role: platform-admin
  - name: createPenTest
    comment: Starts a penetration test, in the flow that the flag new-pen-test chooses.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: partner-admin
      - role: platform-admin
  - name: startPenTesting
    comment: Begins the test or retest, on an authorised day.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: auditor
  - name: closePenTest
    comment: Ends a reported test with no retest.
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
  - name: cancelPenTest
    comment: Ends a test with no report.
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
  - name: startCataloguePreview
    comment: Copies the LIVE catalogue into a PREVIEW.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: platform-admin
  - name: saveCatalogueProduct
    comment: Replaces the product with this id, which each save changes. With no id,
      it adds one.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: platform-admin
  - name: moveCatalogueProduct
    comment: Moves a product one place "up" or "down".
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: platform-admin
  - name: withdrawCatalogueProduct
    comment: Takes a product out of the PREVIEW.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: platform-admin
  - name: restoreCatalogueProduct
    comment: Puts a product back as the LIVE catalogue has it.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: platform-admin
  - name: discardCataloguePreview
    comment: Deletes the PREVIEW and its edits.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: platform-admin
  - name: publishCatalogue
    comment: Makes the PREVIEW the LIVE catalogue, and retires the last.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: platform-admin
  - name: integrations
    comment: What each kind of integration is set to, and how it has fared.
    definition:
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: platform-admin
  - name: testIntegration
    comment: Tries one kind's connection, and notes how that went.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: platform-admin
  - name: invoiceNow
    comment: Invoices a payer for every charge that has fallen due, without waiting.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: platform-admin
  - name: markInvoicePaid
    comment: Records that an invoice's balance was paid, or that a credit was given
      back.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: platform-admin
  - name: undoInvoicePayment
    comment: Takes back a payment that was recorded by mistake. The payer reads the
      reason.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: platform-admin
  - name: issueCreditNote
    comment: Credits an amount before VAT or, without one, all that is left. The
      same key issues one note.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: platform-admin
  - name: addFee
    comment: Charges a payer once, before VAT. It falls due on billOn, or else today.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: platform-admin
  - name: removeFee
    comment: Removes a one-off fee that is not yet invoiced.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: platform-admin
  - name: setPaymentTerms
    comment: Sets how many days a payer has to pay each invoice from now on.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: platform-admin
  - name: saveBillingDetails
    comment: Sets a payer's standing purchase-order number, and where its invoices go.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: customer
      - role: board-member
      - role: partner-admin
      - role: platform-admin
  - name: waysToPay
    comment: Whether the caller's organisation can pay by card, as well as by invoice.
    definition:
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: customer
      - role: board-member
  - name: retryPayment
    comment: Opens a new Checkout page for an order that was not paid.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: customer
      - role: board-member
  - name: payByInvoice
    comment: Changes an unpaid order to an invoice, once no card can pay it.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: customer
      - role: board-member
  - name: cancelPayment
    comment: Gives up an unpaid order, once no card can pay it.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: customer
      - role: board-member
  - name: checkPayment
    comment: Asks Stripe about a payment now, without waiting for its webhook.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: customer
      - role: board-member
  - name: clearPaymentFlag
    comment: Records that a failed payment, a refund or an early end has been dealt
      with.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: platform-admin
  - name: createDeal
    comment: Saves a draft, or submits it too. `products` is a list of {handle,
      quantity}. `demo` is "none", "partner" or "firm". With no amount in pence,
      it takes the list prices.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: partner-admin
      - role: partner-sales
  - name: updateDeal
    comment: Replaces a deal's details, as createDeal takes them.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: partner-admin
      - role: partner-sales
  - name: submitDeal
    comment: Sends a draft for approval.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: partner-admin
      - role: partner-sales
  - name: deleteDeal
    comment: Deletes a draft that has never been submitted.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: partner-admin
      - role: partner-sales
  - name: reopenDeal
    comment: Makes a rejected, lost or expired deal a draft again.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: partner-admin
      - role: partner-sales
  - name: winDeal
    comment: Marks an approved deal as won.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: partner-admin
      - role: partner-sales
      - role: platform-admin
  - name: loseDeal
    comment: Marks a deal as lost.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: partner-admin
      - role: partner-sales
      - role: platform-admin
  - name: addDealNote
    comment: Adds a note. Only the firm writes or reads an internal one.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: partner-admin
      - role: partner-sales
      - role: platform-admin
  - name: linkDealClient
    comment: Ties a deal to one of the partner's clients.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: partner-admin
      - role: partner-sales
  - name: addDealClient
    comment: Adds a deal's company as a client.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: partner-admin
      - role: partner-sales
  - name: inviteDealContact
    comment: Makes a deal's contact a user of its client.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: partner-admin
  - name: approveDeal
    comment: Protects a deal. `despite` must name each row of deal_clash that is a
      protected deal.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: platform-admin
  - name: extendDeal
    comment: Protects an approved or expired deal until a later day.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: platform-admin
  - name: rejectDeal
    comment: Rejects a deal. The partner reads the reason.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: platform-admin
  - name: setDealProtection
    comment: Sets how many days later approvals protect a deal for.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: platform-admin
  - name: createQuote
    comment: Saves a draft. Each line is {handle, quantity, retailPence, answers}.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: partner-admin
      - role: partner-sales
  - name: editQuote
    comment: Replaces what an unsent quote says, at today's costs, and voids any
      approval.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: partner-admin
      - role: partner-sales
  - name: deleteQuote
    comment: Deletes a quote that was never sent.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: partner-admin
      - role: partner-sales
  - name: submitQuote
    comment: Asks a platform admin to approve a draft.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: partner-admin
      - role: partner-sales
  - name: approveQuote
    comment: "Lets a quote be sent. `costs` sets those of bespoke lines: [{handle,
      costPence}]."
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: platform-admin
  - name: returnQuote
    comment: Gives a quote back to its partner without approving it.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: platform-admin
  - name: sendQuote
    comment: Sends a draft to its client, unless its costs have moved or it needs
      approval.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: partner-admin
      - role: partner-sales
  - name: withdrawQuote
    comment: Ends a sent quote early. The client reads the reason.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: partner-admin
      - role: partner-sales
  - name: declineQuote
    comment: Turns a quote down. Its partner reads the reason.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: customer
      - role: board-member
  - name: acceptQuote
    comment: Buys what a quote offers, at its prices. Repeating it buys nothing more.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: customer
      - role: board-member
  - name: requestSubscription
    comment: Asks the firm for a product, at today's cost. One key makes one request.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: partner-admin
      - role: partner-sales
  - name: buyProduct
    comment: Buys for a direct customer, by "invoice" or "card". One key makes one
      order.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: customer
      - role: board-member
  - name: approveSubscriptionRequest
    comment: Approves a request. A bespoke product needs a price, and no other takes
      one.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: platform-admin
  - name: declineSubscriptionRequest
    comment: Declines a request, with a reason that whoever asked will read.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: platform-admin
  - name: confirmRequestPrice
    comment: Agrees to the firm's price for a bespoke product, and so orders it.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: partner-admin
      - role: partner-sales
      - role: customer
      - role: board-member
  - name: withdrawSubscriptionRequest
    comment: Withdraws a request that has not become an order.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: partner-admin
      - role: partner-sales
      - role: customer
      - role: board-member
  - name: askForQuote
    comment: Asks the caller's partner to quote. Asking again changes the open enquiry.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: customer
      - role: board-member
  - name: closeEnquiry
    comment: Closes an enquiry, from either side.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: partner-admin
      - role: partner-sales
      - role: customer
      - role: board-member
  - name: grantSubscription
    comment: Sells a product as "free", "catalogue" or "stated". One key makes one
      grant.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: platform-admin
  - name: renewSubscription
    comment: Buys the next year, once, and gives its id. Only an admin can state a
      price.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: partner-admin
      - role: customer
      - role: board-member
      - role: platform-admin
  - name: askToRenew
    comment: Tells a resold client's partner that it wants the next year.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: customer
      - role: board-member
  - name: changeQuantity
    comment: An increase applies today. A decrease waits for the next month, or the
      renewal.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: partner-admin
      - role: customer
      - role: board-member
      - role: platform-admin
  - name: cancelSubscription
    comment: Stops it at the end of its month or year, or calls it off if it has not
      started.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: partner-admin
      - role: customer
      - role: board-member
      - role: platform-admin
  - name: resumeSubscription
    comment: Undoes a cancellation, up to the last day.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: partner-admin
      - role: customer
      - role: board-member
      - role: platform-admin
  - name: endSubscription
    comment: Ends it today or on an earlier day, and drops its later instalments.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: platform-admin
  - name: extendSubscription
    comment: Moves the last day of one that nobody pays for.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: platform-admin
  - name: previewGrant
    comment: What a grant would be billed at, and to whom.
    definition:
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: platform-admin
  - name: previewRenewal
    comment: When a renewal would start, and what it would cost today.
    definition:
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: partner-admin
      - role: customer
      - role: board-member
      - role: platform-admin
  - name: previewQuantity
    comment: 'What a change would cost, and when: "now", "next-month", "renewal" or
      "never".'
    definition:
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: partner-admin
      - role: customer
      - role: board-member
      - role: platform-admin
  - name: previewEnding
    comment: What ending it on a day would drop, and what could be credited.
    definition:
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: platform-admin
  - name: addMdrSource
    comment: Adds a source that posts to the webhook, and gives its signing key this
      once. `kind` is "wazuh" or "ocsf". It takes every severity and is silent
      after 24 hours, unless told otherwise.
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
  - name: updateMdrSource
    comment: Replaces its settings. With 0 hours, it is never silent.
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
  - name: switchMdrSource
    comment: Turns a source on or off.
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
  - name: removeMdrSource
    comment: Removes a source that has no alerts on record.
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
  - name: rotateMdrKey
    comment: Gives a new key. The present one works for the overlap.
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
  - name: retireOldMdrKey
    comment: Ends the overlap, so that only the newest key works.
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
  - name: retryUnreadableAlert
    comment: Reads a kept payload again, or a corrected one in its place, and stores it.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: platform-admin
  - name: dismissUnreadableAlert
    comment: Deletes a kept payload.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: platform-admin
  - name: dismissUnreadableAlerts
    comment: Deletes all of a source's kept payloads.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: platform-admin
  - name: claimIncident
    comment: Takes an incident that has no owner, and acknowledges it.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: auditor
      - role: platform-admin
  - name: assignIncident
    comment: Gives an incident to an analyst, or to nobody.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: auditor
      - role: platform-admin
  - name: investigateIncident
    comment: Acknowledges an incident, or stops waiting for its client.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: auditor
      - role: platform-admin
  - name: askIncidentClient
    comment: Puts a question to the client, and waits for them.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: auditor
      - role: platform-admin
  - name: rateIncident
    comment: Sets the severity. With none, it follows the worst alert.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: auditor
      - role: platform-admin
  - name: resolveIncident
    comment: Resolves an incident as true-positive, false-positive, benign or
      undetermined. It is refused if the incident has become worse than
      `seenSeverity`.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: auditor
      - role: platform-admin
  - name: reopenIncident
    comment: Reopens an incident. The client reads the reason.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: auditor
      - role: platform-admin
  - name: mergeIncident
    comment: Moves an incident's alerts to another of the same client's.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: auditor
      - role: platform-admin
  - name: commentOnIncident
    comment: Adds a comment. Only the firm writes or reads an internal one.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: customer
      - role: partner-admin
      - role: auditor
      - role: platform-admin
  - name: addEscalationContact
    comment: Adds someone to call, after the others.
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
  - name: updateEscalationContact
    comment: Replaces a contact's details.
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
  - name: raiseEscalationContact
    comment: Swaps a contact with the one before.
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
  - name: removeEscalationContact
    comment: Removes a contact.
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
  - name: setIncidentThreshold
    comment: Sets the mildest severity of incident that an organisation is told about.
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
  - name: graphPolling
    comment: Says whether the operator has turned on the polling of Microsoft Graph.
    definition:
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: customer
      - role: board-member
      - role: partner-admin
  - name: connectGraph
    comment: Adds a source that polls a Microsoft tenant, and starts its first poll.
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
  - name: changeGraphCredentials
    comment: Replaces a connection's app and secret, and polls with them.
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
  - name: testGraph
    comment: Signs in, and asks for one alert and one incident. It stores neither.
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
  - name: pollGraph
    comment: Starts a poll ahead of the schedule.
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
  - name: addCourse
    comment: Adds a course, with an empty PREVIEW.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: platform-admin
  - name: startCoursePreview
    comment: Copies a course's LIVE version into a PREVIEW.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: platform-admin
  - name: saveCourseDetails
    comment: Its revision is the PREVIEW's details_revision.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: platform-admin
  - name: saveCourseLesson
    comment: Replaces the lesson with this key and revision. With no key, it adds one.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: platform-admin
  - name: saveCourseQuestion
    comment: The same for a question. Each option is {text, isRight}.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: platform-admin
  - name: moveCoursePart
    comment: Moves a lesson or a question one place "up" or "down".
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: platform-admin
  - name: removeCoursePart
    comment: Takes a lesson or a question out of the PREVIEW.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: platform-admin
  - name: discardCoursePreview
    comment: Deletes the PREVIEW, and a course that has no other version.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: platform-admin
  - name: publishCourse
    comment: Makes the PREVIEW the LIVE version, and retires the last.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: platform-admin
  - name: withdrawCourse
    comment: Stops new enrolments on a course.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: platform-admin
  - name: restoreCourse
    comment: Allows enrolments again.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: platform-admin
  - name: enrolPeople
    comment: "Enrols members, and invites `newLearners`: a name and an address on
      each line. An enrolment that someone already has is left as it is."
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: customer
      - role: partner-admin
  - name: changeEnrolment
    comment: Sets the due date and the yearly repeat. After a pass, only the repeat
      changes.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: customer
      - role: partner-admin
  - name: removeEnrolment
    comment: Ends an enrolment. Its record and any certificate stay.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: customer
      - role: partner-admin
  - name: remindLearner
    comment: Reminds someone of a course that they have not passed, once a day at most.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: customer
      - role: partner-admin
  - name: remindOverdueLearners
    comment: The same, for everyone who is overdue.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: customer
      - role: partner-admin
  - name: saveCoursePlace
    comment: Moves the caller to a lesson, from 0, or to the quiz, which follows the
      last.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: customer
      - role: partner-admin
      - role: board-member
      - role: learner
      - role: partner-sales
  - name: submitQuiz
    comment: "Marks [{questionId, chosen: [index]}]. Only a pass gets marks by
      question."
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: customer
      - role: partner-admin
      - role: board-member
      - role: learner
      - role: partner-sales
  - name: createThreat
    comment: Saves a new article as a draft. `body` is Markdown.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: platform-admin
  - name: updateThreat
    comment: Replaces an article's text, unless `version` is stale.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: platform-admin
  - name: publishThreat
    comment: Shows this version to readers, and tells those it affects.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: platform-admin
  - name: unpublishThreat
    comment: Makes an article a draft again. It keeps its slug.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: platform-admin
  - name: deleteThreatDrafts
    comment: Deletes up to 200 drafts, or none if any has been published meanwhile.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: platform-admin
  - name: checkThreatFeeds
    comment: Queues a fetch of each feed that the operator has set.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: platform-admin
  - name: openRenewal
    comment: Opens the project that renews a certificate, or names the one under way.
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
  - name: carryOverAnswers
    comment: Fills the unanswered questions from the assessment that last passed.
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
  - name: confirmSection
    comment: Confirms a section of a renewal, as it stood at `revision`.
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
  - name: toDoOwners
    comment: The people who can be given something. A board member takes only
      roadmap steps.
    definition:
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: customer
      - role: partner-admin
  - name: assignToDo
    comment: Gives items to one person or, with no owner, to nobody. All change, or
      none.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: customer
      - role: partner-admin
  - name: rescheduleToDo
    comment: Sets or clears an item's due date, by the rules of its source.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: customer
      - role: partner-admin
  - name: requestBoardReport
    comment: Queues the board report for a month, given as YYYY-MM. It replaces any
      earlier drawing.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: customer
      - role: board-member
      - role: partner-admin
      - role: platform-admin
  - name: setMonthlyBoardReport
    comment: Turns an organisation's monthly board report on or off.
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
  - name: addWebhookEndpoint
    comment: Adds an endpoint to your own organisation, and gives its signing secret
      this once. The events are project.stage_changed, findings.new_critical,
      readiness.changed.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: partner-admin
  - name: updateWebhookEndpoint
    comment: Replaces its settings.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: partner-admin
  - name: switchWebhookEndpoint
    comment: Turning it off cancels the messages that are waiting.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: partner-admin
  - name: deleteWebhookEndpoint
    comment: Deletes an endpoint, with its secrets and its log.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: partner-admin
  - name: rotateWebhookSecret
    comment: Gives a new secret. Both sign for the overlap.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: partner-admin
  - name: retireOldWebhookSecret
    comment: Ends the overlap, so that only the new secret signs.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: partner-admin
  - name: sendWebhookTest
    comment: Queues a test message, which is tried once.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: partner-admin
  - name: sendWebhookAgain
    comment: Queues a message again, with the same id and body.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: partner-admin
  - name: account
    comment: The caller's own details, and how they sign in.
    definition:
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: customer
      - role: board-member
      - role: learner
      - role: partner-admin
      - role: partner-sales
      - role: platform-resource-manager
      - role: auditor
      - role: platform-admin
  - name: updateProfile
    comment: Changes the caller's own name, job title and phone number.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: customer
      - role: board-member
      - role: learner
      - role: partner-admin
      - role: partner-sales
      - role: platform-resource-manager
      - role: auditor
      - role: platform-admin
  - name: apiTokens
    comment: The caller's API tokens, newest first.
    definition:
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: customer
      - role: board-member
      - role: learner
      - role: partner-admin
      - role: partner-sales
      - role: platform-resource-manager
      - role: auditor
      - role: platform-admin
  - name: createApiToken
    comment: Makes a bearer token, which is shown only now. An API token cannot do this.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: customer
      - role: board-member
      - role: learner
      - role: partner-admin
      - role: partner-sales
      - role: platform-resource-manager
      - role: auditor
      - role: platform-admin
  - name: revokeApiToken
    comment: Ends one of the caller's API tokens.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: customer
      - role: board-member
      - role: learner
      - role: partner-admin
      - role: partner-sales
      - role: platform-resource-manager
      - role: auditor
      - role: platform-admin
  - name: resetSecondFactor
    comment: Turns off someone's one-time codes. An API token cannot do this.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: platform-admin
  - name: setSignInSettings
    comment: Changes who may get in, and how. A setting that is left out stays as it is.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: platform-admin
  - name: saveBrandColours
    comment: "Sets the colours of the caller's own organisation, each as #RRGGBB."
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: partner-admin
      - role: platform-admin
  - name: removeLogo
    comment: Removes the logo of the caller's own organisation, and keeps its colours.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: partner-admin
      - role: platform-admin
  - name: resetBrand
    comment: Removes the logo and colours of the caller's own organisation.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: partner-admin
      - role: platform-admin
  - name: inviteImportedContacts
    comment: Starts inviting each contact of an import who has had no invitation yet.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: partner-admin
      - role: platform-admin
  - name: retryJob
    comment: Runs a failed job now, with all its attempts restored.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: platform-admin
  - name: discardJob
    comment: Takes a failed job off the queue.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: platform-admin
  - name: resolveError
    comment: Marks a tracked error resolved, or not. It reopens if it happens again.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: platform-admin
  - name: reportBrowserError
    comment: Counts a fault that a page met.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: customer
      - role: board-member
      - role: learner
      - role: partner-admin
      - role: partner-sales
      - role: platform-resource-manager
      - role: auditor
      - role: platform-admin
  - name: createEndClient
    comment: Adds an organisation of the type "customer" or "partner", with its
      first user.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: platform-admin
  - name: createPartnerClient
    comment: Adds a client to the caller's own partner, with its first user.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: partner-admin
  - name: updateOrganisation
    comment: Changes an organisation's details. One that is left out stays, and null
      clears it.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: platform-admin
      - role: partner-admin
      - role: customer
  - name: setCommercialTerms
    comment: Sets an organisation's account manager and, for a partner, its tier.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: platform-admin
  - name: setOrganisationState
    comment: Makes an organisation active, inactive or removed. Nothing is deleted.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: partner-admin
      - role: platform-admin
  - name: moveClient
    comment: Moves a client and its history to another partner, ending the old one's
      access.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: platform-admin
  - name: addMember
    comment: Gives someone a role. A new user's access is "invitation" or "password".
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: platform-admin
      - role: partner-admin
      - role: customer
  - name: updateMember
    comment: Changes a member's role, name, job title or phone number.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: platform-admin
      - role: partner-admin
      - role: customer
  - name: removeMember
    comment: Takes one role away. Its access ends with the next request.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: platform-admin
      - role: partner-admin
      - role: customer
  - name: setMemberActive
    comment: Deactivates or reactivates the member's account, in every role that
      they hold.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: platform-admin
      - role: partner-admin
      - role: customer
  - name: resendInvitation
    comment: Mails a new invitation, which replaces any earlier one.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: platform-admin
      - role: partner-admin
      - role: customer
  - name: startImpersonation
    comment: Grants acting as a client's user. Send its id as x-gatehouse-impersonation.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: partner-admin
      - role: platform-admin
  - name: endImpersonation
    comment: Ends one of the caller's grants now.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: partner-admin
      - role: platform-admin
  - name: setFlag
    comment: Turns a feature flag on or off.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: platform-admin
  - name: setFlagAllowance
    comment: Puts an organisation on a flag's allow-list, or takes it off. Empty is
      everyone.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: platform-admin
  - name: publishLegalText
    comment: Publishes a legal page's next version, unless `replaces` is no longer
      in force.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: platform-admin
  - name: acceptTerms
    comment: Accepts these versions, as GET /api/legal/PAGE gives them.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: customer
      - role: board-member
      - role: learner
      - role: partner-admin
      - role: partner-sales
      - role: platform-resource-manager
      - role: auditor
      - role: platform-admin
  - name: gettingStarted
    comment: The caller's welcome and checklist, unless turned off or dismissed.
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
  - name: dismissGettingStarted
    comment: Closes the "welcome" or the "checklist" for good, in the present role.
    definition:
      kind: synchronous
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
  - name: optionalScripts
    comment: The scripts that the caller's browser may load, if they agree to cookies.
    definition:
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: customer
      - role: board-member
      - role: learner
      - role: partner-admin
      - role: partner-sales
      - role: platform-resource-manager
      - role: auditor
      - role: platform-admin
  - name: updateReport
    comment: Sets an uploaded report's title and project. With no project, it has none.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: customer
      - role: partner-admin
      - role: auditor
      - role: platform-admin
  - name: removeReport
    comment: Deletes an uploaded report and its files.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: customer
      - role: partner-admin
      - role: auditor
      - role: platform-admin
  - name: removeReportFile
    comment: Deletes one of an uploaded report's files.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: customer
      - role: partner-admin
      - role: auditor
      - role: platform-admin
  - name: askAccountManager
    comment: Raises a request of the kind "question", "renewal" or "details".
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: customer
      - role: board-member
      - role: partner-admin
      - role: partner-sales
  - name: replyToRequest
    comment: Adds to a request's thread. The firm's reply answers it; any other
      reopens it.
    definition:
      kind: synchronous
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
  - name: closeRequest
    comment: Closes a request, from either side.
    definition:
      kind: synchronous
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
  - name: assignRequest
    comment: Gives a request to a member of staff, who may be the caller.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: platform-admin
      - role: platform-resource-manager
      - role: auditor
  - name: saveLegalDetails
    comment: Sets the firm's registered name, number and address.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: platform-admin
  - name: saveVatDetails
    comment: Says whether the firm is registered for VAT, and under which number.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: platform-admin
  - name: saveBankDetails
    comment: Sets the account that the firm is paid into.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: platform-admin
  - name: requestOrganisationExport
    comment: Queues a zip of all that the organisation's own people can read of its
      data.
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
  - name: erasurePreview
    comment: What erasing an organisation would remove and keep, and what stands in
      its way.
    definition:
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: platform-admin
  - name: eraseOrganisation
    comment: Erases a deactivated organisation for good. `name` must be its name.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: platform-admin
  - name: resumeErasure
    comment: Tries an interrupted erasure again, without waiting for the queue to.
    definition:
      kind: synchronous
      handler: "{{ACTIONS_URL}}/internal/actions"
      headers:
        - name: x-actions-secret
          value_from_env: ACTIONS_SECRET
    permissions:
      - role: platform-admin
custom_types:
  enums: []
  input_objects: []
  objects:
    - name: Session
    - name: SessionBrand
    - name: SessionRole
    - name: MailChange
    - name: InboxChange
    - name: NotificationSettingChange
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
    - name: ScanChange
      relationships:
        - name: scan
          type: object
          source: default
          remote_table:
            schema: public
            name: project_scans
          field_mapping:
            scanId: id
    - name: PreviewChange
      relationships:
        - name: preview
          type: object
          source: default
          remote_table:
            schema: public
            name: question_set_preview
          field_mapping:
            previewId: id
    - name: CertificateChange
    - name: PastedEntry
    - name: PastedTargets
    - name: ScanReadiness
    - name: DeviceChange
    - name: ActivationCode
    - name: RevokedCode
    - name: QualysConnectionChange
    - name: QualysLinkChange
    - name: QualysSync
    - name: QualysAgentKey
    - name: AcceptedMark
    - name: HoursChange
    - name: TimeOffChange
    - name: OsReleaseChange
    - name: InventoryChange
    - name: InventoryImport
    - name: SampleSetBuild
    - name: SampleSetOmission
    - name: SampleSet
    - name: PlusDeviceStatus
      relationships:
        - name: device
          type: object
          source: default
          remote_table:
            schema: public
            name: cep_project_device
          field_mapping:
            deviceId: id
    - name: ScreenshotLink
    - name: SourceApproval
    - name: RaisedDispute
    - name: ScannedMachine
    - name: EstateVulnerability
    - name: PatchingPreview
    - name: FreeSlots
    - name: BookingPage
    - name: BookingSettingChange
    - name: BookingRetry
    - name: UploadAddressChange
    - name: RoadmapOwners
    - name: RoadmapOwner
    - name: SecurityRequestSent
    - name: GivenCredential
    - name: AuthorisationTerms
    - name: TesterBooking
    - name: DraftChange
    - name: TemplateChange
    - name: DraftsStarted
    - name: SavedPenRecord
    - name: AddedPenTargets
    - name: CatalogueChange
    - name: WebhookAddress
    - name: Integration
    - name: IntegrationTest
    - name: InvoiceChange
    - name: InvoicePaymentChange
    - name: FeeChange
    - name: PaymentTerms
    - name: BillingDetailsChange
    - name: PaymentChange
    - name: WaysToPay
    - name: DealChange
    - name: DealProtection
    - name: QuoteChange
    - name: QuoteAcceptance
    - name: OrderChange
    - name: EnquiryChange
    - name: SubscriptionChange
    - name: PriceOffer
    - name: RenewalPreview
    - name: QuantityPreview
    - name: EndingPreview
    - name: MdrSourceChange
    - name: MdrSigningKey
    - name: MdrRetry
    - name: IncidentChange
    - name: EscalationContactChange
    - name: IncidentThreshold
    - name: GraphConnectionChange
    - name: GraphTest
    - name: GraphPolling
    - name: CourseEdit
    - name: CourseMove
    - name: Enrolments
    - name: EnrolmentChange
      relationships:
        - name: record
          type: object
          source: default
          remote_table:
            schema: public
            name: training_record
          field_mapping:
            enrolmentId: id
    - name: TrainingReminders
    - name: QuizOutcome
    - name: QuizMark
    - name: ThreatChange
    - name: ThreatDeletion
    - name: ThreatFeedCheck
    - name: ToDoOwners
    - name: ToDoOwner
    - name: ToDoChange
    - name: BoardReportRequest
    - name: BoardReportChoice
    - name: WebhookChange
    - name: WebhookSigningSecret
    - name: QueuedWebhook
    - name: Account
    - name: AccountChange
    - name: ApiToken
    - name: ApiTokenList
    - name: NewApiToken
    - name: RevokedApiToken
    - name: SignInSettingChange
      relationships:
        - name: setting
          type: object
          source: default
          remote_table:
            schema: public
            name: sign_in_setting
          field_mapping:
            settingId: id
    - name: BrandChange
    - name: ImportChange
    - name: FailedJobChange
    - name: ErrorChange
    - name: ErrorReceipt
    - name: OrganisationChange
      relationships:
        - name: organisation
          type: object
          source: default
          remote_table:
            schema: public
            name: organisation
          field_mapping:
            organisationId: id
    - name: MemberChange
      relationships:
        - name: member
          type: object
          source: default
          remote_table:
            schema: public
            name: member
          field_mapping:
            membershipId: id
    - name: ImpersonationGrant
    - name: FlagChange
    - name: LegalVersion
    - name: TermsAcceptance
    - name: GettingStarted
    - name: ChecklistStep
    - name: OptionalScripts
    - name: ReportChange
    - name: RequestChange
    - name: FirmChange
      relationships:
        - name: firm
          type: object
          source: default
          remote_table:
            schema: public
            name: firm_detail
          field_mapping:
            firmDetailId: id
    - name: ExportRequest
    - name: ErasureOrder
    - name: TableCount
    - name: ErasurePreview
  scalars: []
