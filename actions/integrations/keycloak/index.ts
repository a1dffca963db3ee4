export { type KeycloakOptions, connectToKeycloak } from "./connection.ts";
export * from "./directory.ts";
