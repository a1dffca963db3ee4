export { ScanControls } from "./ScanControls.tsx";
export { ScanProgress } from "./ScanProgress.tsx";
