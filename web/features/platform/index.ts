export { GettingStarted } from "./GettingStarted.tsx";
export { Telemetry } from "./Telemetry.tsx";
export { TermsGate } from "./TermsGate.tsx";
