import type { Context, Row } from "#actions/common";
import { type Audience, notify } from "#actions/notifications";
import { lockTrustedOrganisation } from "#actions/tenancy";
import { EXPORT_DAYS, OWN_DATA_PATH, organisationDataPath } from "#domain/organisation-data";

export type Export = Row<"organisation_export">;

function askerOf(made: Export): Audience {
  const { requested_by_role: role, requested_by_id: userId, organisation_id: id } = made;
  if (role === "platform-admin") return { role, userId, path: organisationDataPath(id) };
  return { role, userId, organisationId: id, path: OWN_DATA_PATH };
}

/** A copy of everything is worth knowing of, so the organisation's admins all hear of it. */
export async function announceExport(context: Context, made: Export): Promise<void> {
  const { id, name, organisation_type } = await lockTrustedOrganisation(
    context,
    made.organisation_id,
  );
  const role = organisation_type === "PARTNER" ? "partner-admin" : "customer";
  await notify(context, {
    event: "data.exported",
    organisationId: id,
    to: [askerOf(made), { role, organisationId: id, path: OWN_DATA_PATH }],
    subject: `An export of ${name}'s data is ready`,
    body: `${made.requested_by_name} asked for it. It can be downloaded for ${EXPORT_DAYS} days.`,
    linkLabel: "Go to the export",
  });
}

export function announceFailedExport(context: Context, made: Export): Promise<void> {
  return notify(context, {
    event: "data.export-failed",
    organisationId: made.organisation_id,
    to: [askerOf(made)],
    subject: "The export that you asked for failed",
    body: "The fault has been reported to the portal's operator. You can ask for another.",
    linkLabel: "Go to exports",
  });
}
