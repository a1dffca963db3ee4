import type { ActionMetadata } from "../metadata/types.ts";
import type { Model, Relationship } from "../model/types.ts";
import { type Selection, TYPENAME } from "../request/selections.ts";
import { actionJoinStatement } from "../sql/action-joins.ts";
import { relationshipOf } from "../sql/select.ts";
import type { SqlSettings, Statement } from "../sql/statement.ts";

export interface ActionJoin {
  relationship: Relationship;
  statement: Statement;
}

export interface ActionPlan {
  action: ActionMetadata;
  selection: Selection;
  /** The selected fields that come from tables rather than from the handler. */
  joins: Map<Selection, ActionJoin>;
  customTypes: Model["customTypes"];
}

export function planAction(
  model: Model,
  settings: SqlSettings,
  action: ActionMetadata,
  selection: Selection,
): ActionPlan {
  const joins = new Map<Selection, ActionJoin>();

  function findJoins(child: Selection): void {
    const owner = model.customTypes.get(child.parentTypeName);
    if (owner?.kind !== "object" || child.name === TYPENAME) return;
    if (owner.definition.fields.some(({ name }) => name === child.name)) {
      child.children.forEach(findJoins);
      return;
    }
    const relationship = relationshipOf(owner.relationships, child);
    joins.set(child, {
      relationship,
      statement: actionJoinStatement(settings, relationship, child),
    });
  }

  selection.children.forEach(findJoins);
  return { action, selection, joins, customTypes: model.customTypes };
}
