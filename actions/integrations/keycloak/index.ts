export { connectToKeycloak } from "./connection.ts";
export * from "./directory.ts";
