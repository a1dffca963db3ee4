export { type Papers, loadPapers } from "./papers.ts";
export { recordReadiness } from "./record.ts";
export { readinessOf, refreshReadiness } from "./refresh.ts";
