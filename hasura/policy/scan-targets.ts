import { RESULT_READERS } from "#domain/tenancy";
import { type AreaPolicy, OF_PROJECT, maybeOne, withinTenant } from "./kit/index.ts";

const readers = withinTenant(RESULT_READERS).columns("id project_id organisation_id");

export const scanTargets: AreaPolicy = {
  tables: [
    {
      name: "scan_target",
      aggregations: true,
      relationships: { project: OF_PROJECT },
      select: [
        readers.columns(
          "position kind value is_paused auth_type login_url consent_id is_active created_at",
          "ownership ownership_token proof ownership_changed_at request_note requested_by_name",
          "decision_reason decided_by_name last_scanned_at scan_failed scan_failure",
        ),
      ],
    },
    {
      name: "vs_web_app_scan_targets",
      json: { auth_data: "scan-targets#AuthData" },
      relationships: { project: maybeOne("project", { project_id: "id" }) },
      select: [readers.columns("url auth_type auth_data scan_failed")],
    },
    {
      name: "scan_consent",
      json: { wording: "scan-targets#ConsentList", targets: "scan-targets#ConsentList" },
      relationships: { project: OF_PROJECT },
      select: [
        readers.columns(
          "wording targets given_by_name given_by_email by_link given_at",
          "withdrawn_by_name withdrawn_at",
        ),
      ],
    },
    {
      name: "scan_consent_request",
      relationships: { project: OF_PROJECT },
      select: [readers.columns("recipient_name requested_by_name expires_at closed_at created_at")],
    },
  ],
};
