import { READINESS_READERS } from "#domain/readiness";
import { type AreaPolicy, withinTenant } from "./kit/index.ts";

const readers = withinTenant(READINESS_READERS);

export const readiness: AreaPolicy = {
  tables: [
    {
      name: "readiness",
      json: { controls: "readiness#ControlResults", outlook: "readiness#Outlook" },
      select: [
        readers.columns(
          "id organisation_id status has_evidence controls outlook status_since evaluated_on",
        ),
      ],
    },
    {
      name: "readiness_day",
      select: [
        readers.columns(
          "id organisation_id day status",
          "firewalls secure_configuration security_updates user_access malware_protection",
        ),
      ],
    },
    {
      name: "readiness_change",
      json: { controls: "readiness#ControlChanges" },
      select: [
        readers.columns("id organisation_id changed_at previous_status status controls is_worse"),
      ],
    },
  ],
};
