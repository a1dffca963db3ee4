import { rolesFor } from "#domain/plus";
import { actionsOfMoves } from "./kit/index.ts";

/** An action on a Plus project, for the roles that may make its move. */
export const moveAction = actionsOfMoves(rolesFor);
