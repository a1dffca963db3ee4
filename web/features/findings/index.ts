export { SeverityBadge, SeverityShape } from "./SeverityBadge.tsx";
export { DeadlineText, ExploitedBadge, FindingStatusBadge, PriorityText } from "./badges.tsx";
export { FindingDetails } from "./details/FindingDetails.tsx";
export { FindingList } from "./list/FindingList.tsx";
export { UrgentFindings } from "./list/UrgentFindings.tsx";
export { ScanningProjectProvider, useScanningProject } from "./scanning-project.tsx";
