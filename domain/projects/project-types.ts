interface ProjectType {
  name: string;
  /** Stage names by id, in order. A project starts in the first. */
  stages: Record<string, string>;
}

const SCANNING_STAGES = { "in-progress": "In Progress" };
const TESTING_STAGES = { "testing-prerequisites": "Testing Prerequisites" };

export const PROJECT_TYPES = {
  "cyber-essentials": {
    name: "Cyber Essentials",
    stages: {
      "in-progress": "In Progress",
      marking: "Marking",
      certification: "Certified",
      failed: "Failed",
      expired: "Expired",
      revoked: "Revoked",
    },
  },
  "cyber-essentials-plus": {
    name: "Cyber Essentials Plus",
    stages: { "upload-devices": "Upload Devices" },
  },
  "cyber-essentials-plus-fast-track": {
    name: "Cyber Essentials Plus fast-track",
    stages: { welcome: "Welcome" },
  },
  "vulnerability-scanning-external-infrastructure": {
    name: "External infrastructure scanning",
    stages: SCANNING_STAGES,
  },
  "vulnerability-scanning-internal-infrastructure": {
    name: "Internal infrastructure scanning",
    stages: SCANNING_STAGES,
  },
  "vulnerability-scanning-web-application": {
    name: "Web application scanning",
    stages: SCANNING_STAGES,
  },
  "security-assessment": {
    name: "Security assessment",
    stages: { "in-progress": "In Progress" },
  },
  "penetration-testing": { name: "Penetration test", stages: TESTING_STAGES },
  "penetration-testing-new": { name: "Penetration test (new flow)", stages: TESTING_STAGES },
} as const satisfies Record<string, ProjectType>;

export type ProjectTypeId = keyof typeof PROJECT_TYPES;

export const PROJECT_TYPE_IDS = Object.keys(PROJECT_TYPES) as ProjectTypeId[];

export const SELF_ASSESSMENT = "cyber-essentials" satisfies ProjectTypeId;

export function firstStageOf(type: ProjectTypeId): string {
  const [first] = Object.keys(PROJECT_TYPES[type].stages);
  if (!first) throw new Error(`${type} has no stages`);
  return first;
}
