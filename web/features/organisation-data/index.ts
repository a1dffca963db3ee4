export { ErasurePanel } from "./ErasurePanel.tsx";
export { ExportsPanel } from "./ExportsPanel.tsx";
