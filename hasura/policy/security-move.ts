import { rolesFor } from "#domain/security-assessment";
import { actionsOfMoves } from "./kit/index.ts";

/** An action on a security assessment, for the roles that may make its move. */
export const moveAction = actionsOfMoves(rolesFor);
