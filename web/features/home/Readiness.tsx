export { ReadinessTile as default } from "#web/features/readiness/index.ts";
