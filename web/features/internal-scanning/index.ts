export { DeviceCoverage } from "./DeviceCoverage.tsx";
export { CollectorInstall } from "./install/CollectorInstall.tsx";
export { InstallSteps } from "./install/InstallSteps.tsx";
export { SystemPicker, useChosenSystem } from "./install/SystemPicker.tsx";
