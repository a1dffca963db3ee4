export { findOrInstallPostgres } from "./binaries.ts";
export { type Lock, tryLock, withLock } from "./host/lock.ts";
export { findOnPath, findOrInstall } from "./host/programs.ts";
export {
  type Postgres,
  startPostgres,
  startTemporaryPostgres,
  type TemporaryPostgres,
} from "./start.ts";
