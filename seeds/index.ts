export { loadContent } from "./content/load.ts";
export { DEMO_ACCOUNTS, DEMO_PASSWORD } from "./demo/accounts.ts";
export { PracticeSite } from "./demo/practice-site/practice-site.ts";
export { hasDemo, hasUsers, seedDemo } from "./demo/seed.ts";
