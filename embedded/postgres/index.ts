export { findOrInstallPostgres, postgresInstallation } from "./binaries.ts";
export { isLocked, tryLock, withLock } from "./host/lock.ts";
export { describeProcess } from "./host/processes.ts";
export { type Installation, adviceOn, findOnPath, findOrInstall } from "./host/programs.ts";
export {
  type Postgres,
  startPostgres,
  startTemporaryPostgres,
  type TemporaryPostgres,
} from "./start.ts";
