import { PROJECT_WORKERS, RESULT_READERS } from "#domain/tenancy";
import { type AreaPolicy, OF_PROJECT, maybeOne, withinTenant } from "./kit/index.ts";

const OWNED = "id project_id organisation_id";
const readers = withinTenant(RESULT_READERS).columns(OWNED);
const project = maybeOne("project", { project_id: "id" });

const DETAILS = [
  "name: String!",
  "systemName: String",
  "os: String",
  "version: String",
  "build: String",
  "deviceType: String!",
  "covered: Boolean!",
  "isSampleSet: Boolean!",
];

const onDevice = { returns: "DeviceChange!", roles: PROJECT_WORKERS };
const onCode = { arguments: ["projectId: Int!", "system: String!"], roles: PROJECT_WORKERS };

export const internalScanning: AreaPolicy = {
  tables: [
    // Everyone reads it through the view below.
    {
      name: "internal_scan_device",
      json: { checks: "internal-scanning#DeviceChecks" },
      select: [],
    },
    {
      name: "internal_device",
      aggregations: true,
      json: { checks: "internal-scanning#DeviceChecks" },
      relationships: { project },
      select: [
        readers.columns(
          "name system_name os version build device_type is_sample_set covered state last_seen_at",
          "collected_at checks q_host_id is_qualys_installed agent_status agent_version",
          "qualys_seen_at",
        ),
      ],
    },
    {
      name: "device_coverage",
      relationships: { project },
      select: [readers.columns("reporting quiet never excluded")],
    },
    {
      name: "activation_code",
      relationships: { project: OF_PROJECT },
      select: [
        withinTenant(PROJECT_WORKERS).columns(
          OWNED,
          "system created_by_name created_at last_used_at",
        ),
      ],
    },
  ],
  types: [
    { name: "DeviceChange", fields: ["deviceId: uuid!"] },
    { name: "ActivationCode", fields: ["codeId: uuid!", "code: String!"] },
    { name: "RevokedCode", fields: ["codeId: uuid!"] },
  ],
  actions: [
    {
      name: "addDevice",
      description: "Lists a device in an internal scanning project: a Desktop, Mobile or Server.",
      arguments: ["projectId: Int!", ...DETAILS],
      ...onDevice,
    },
    {
      name: "updateDevice",
      description: "Sets all of a device's details. One that is left out is cleared.",
      arguments: ["deviceId: uuid!", ...DETAILS],
      ...onDevice,
    },
    {
      name: "removeDevice",
      description: "Takes a device off the list. Its findings stay.",
      arguments: ["deviceId: uuid!"],
      ...onDevice,
    },
    {
      name: "issueActivationCode",
      description: "Makes the code for one operating system. Any earlier one stops working.",
      returns: "ActivationCode!",
      ...onCode,
    },
    {
      name: "revealActivationCode",
      description: "Gives the code for one operating system, and records who saw it.",
      returns: "ActivationCode!",
      ...onCode,
    },
    {
      name: "revokeActivationCode",
      description: "Stops the code for one operating system from working.",
      returns: "RevokedCode!",
      ...onCode,
    },
  ],
};
