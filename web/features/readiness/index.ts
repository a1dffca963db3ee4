export { ReadinessBadge } from "./ReadinessBadge.tsx";
export { ReadinessTile } from "./ReadinessTile.tsx";
export { ReadinessView } from "./ReadinessView.tsx";
