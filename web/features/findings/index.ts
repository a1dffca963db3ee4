export { SeverityBadge, SeverityShape } from "./SeverityBadge.tsx";
export { ScanningProjectProvider, useScanningProject } from "./scanning-project.tsx";
