import { CLIENT_SIDE, PROJECT_WORKERS, type Role } from "#domain/tenancy";
import { TRAINING_MANAGERS, TRAINING_READERS } from "#domain/training";

/** The list holds training records, so the firm's staff do not read it. */
export const TO_DO_READERS: Role[] = CLIENT_SIDE.filter((role) => TRAINING_READERS.includes(role));

/** They set owners and dates, as they may at every source. */
export const TO_DO_PLANNERS: Role[] = PROJECT_WORKERS.filter((role) =>
  TRAINING_MANAGERS.includes(role),
);
