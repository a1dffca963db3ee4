import { type CallerContext, defineAction } from "#actions/common";
import { lockScanningProject } from "#actions/findings";
import { type Project, ownedBy, recordActivity } from "#actions/projects";
import { isWithinReach } from "#actions/tenancy";
import { Refusal } from "#domain/common";
import {
  type DeviceDetails,
  addDeviceInput,
  deviceInput,
  updateDeviceInput,
} from "#domain/internal-scanning";
import { type Device, requireRoomForDevice } from "./devices.ts";

type Typed = "system_name" | "os" | "version" | "build" | "covered" | "is_sample_set";

function columnsOf(details: DeviceDetails): Pick<Device, "name" | "device_type" | Typed> {
  return {
    name: details.name,
    system_name: details.systemName ?? null,
    os: details.os ?? null,
    version: details.version ?? null,
    build: details.build ?? null,
    device_type: details.deviceType,
    covered: details.covered,
    is_sample_set: details.isSampleSet,
  };
}

/** A missing device and another tenant's look alike. */
async function lockDevice(
  context: CallerContext,
  id: string,
): Promise<{ project: Project; device: Device }> {
  const query = context.tx.selectFrom("internal_scan_device").selectAll().where("id", "=", id);
  const notFound = (): Refusal => new Refusal("Device not found.", "not-found");
  const owner = await query.executeTakeFirstOrThrow(notFound);
  if (!isWithinReach(context.caller, owner.organisation_id)) throw notFound();
  const project = await lockScanningProject(context, owner.project_id, ["internal"]);
  // Read again, as it may have changed while this waited for the lock.
  return { project, device: await query.executeTakeFirstOrThrow(notFound) };
}

export const addDevice = defineAction(addDeviceInput, async (context, input) => {
  const project = await lockScanningProject(context, input.projectId, ["internal"]);
  await requireRoomForDevice(context, project);
  return context.tx
    .insertInto("internal_scan_device")
    .values({ ...ownedBy(project), ...columnsOf(input), created_at: context.now })
    .returning("id as deviceId")
    .executeTakeFirstOrThrow();
});

export const updateDevice = defineAction(updateDeviceInput, async (context, input) => {
  const { device } = await lockDevice(context, input.deviceId);
  await context.tx
    .updateTable("internal_scan_device")
    .set(columnsOf(input))
    .where("id", "=", device.id)
    .execute();
  return { deviceId: device.id };
});

export const removeDevice = defineAction(deviceInput, async (context, input) => {
  const { project, device } = await lockDevice(context, input.deviceId);
  await context.tx.deleteFrom("internal_scan_device").where("id", "=", device.id).execute();
  const summary = `Device removed: ${device.name}`;
  await recordActivity(context, project, { type: "device-removed", summary });
  return { deviceId: device.id };
});
