export { loadContent } from "./content/load.ts";
export { DEMO_ACCOUNTS, DEMO_PASSWORD } from "./demo/accounts.ts";
export { hasDemo, seedDemo } from "./demo/seed.ts";
