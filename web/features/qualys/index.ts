export { QualysStatus } from "./QualysStatus.tsx";
