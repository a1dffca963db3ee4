import { type Move, rolesFor, stagesFor } from "#domain/pen-test";
import { type Grant, USER_ID, actionsOfMoves, withinTenant } from "./kit/index.ts";

export const OWNED = "id project_id organisation_id";

/** An action on a penetration test, for the roles that may make its move. */
export const moveAction = actionsOfMoves(rolesFor);

/** For a simple write: an assigned tester, while the move is open. */
export function testerDuring(move: Move): Grant {
  const isOpen = { stage_id: { _in: stagesFor(move) } };
  const isAssigned = { pen_testers: { user_id: { _eq: USER_ID } } };
  return withinTenant(["auditor"]).where({ project: { ...isOpen, ...isAssigned } });
}
