export { AskButton } from "./AskButton.tsx";
export { RequestsPanel } from "./RequestsPanel.tsx";
