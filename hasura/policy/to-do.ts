import { TO_DO_PLANNERS, TO_DO_READERS } from "#domain/to-do";
import { type AreaPolicy, withinTenant } from "./kit/index.ts";

const readers = withinTenant(TO_DO_READERS).columns("id organisation_id");
const ORGANISATION = "organisationId: uuid!";

export const toDo: AreaPolicy = {
  tables: [
    { name: "to_do_plan", select: [] },
    {
      name: "to_do_item",
      aggregations: true,
      select: [
        readers.columns(
          "project_id project_type_id kind title subject page severity weight findings",
          "known_exploited owner_id owner_name due_on is_due_fixed is_overdue urgency",
        ),
      ],
    },
    { name: "to_do_total", select: [readers.columns("kind total overdue unassigned")] },
    { name: "to_do_load", select: [readers.columns("owner_id owner_name total")] },
    { name: "to_do_revision", select: [readers.columns("revision")] },
  ],
  types: [
    { name: "ToDoOwners", fields: ["people: [ToDoOwner!]!"] },
    {
      name: "ToDoOwner",
      fields: ["userId: uuid!", "name: String!", "organisationName: String!", "roles: [String!]!"],
    },
    { name: "ToDoChange", fields: ["changed: Int!"] },
  ],
  actions: [
    {
      name: "toDoOwners",
      kind: "query",
      description:
        "The people who can be given something. A board member takes only roadmap steps.",
      arguments: [ORGANISATION],
      returns: "ToDoOwners!",
      roles: TO_DO_PLANNERS,
    },
    {
      name: "assignToDo",
      description: "Gives items to one person or, with no owner, to nobody. All change, or none.",
      arguments: [ORGANISATION, "itemIds: [uuid!]!", "ownerId: uuid"],
      returns: "ToDoChange!",
      roles: TO_DO_PLANNERS,
    },
    {
      name: "rescheduleToDo",
      description: "Sets or clears an item's due date, by the rules of its source.",
      arguments: [ORGANISATION, "itemId: uuid!", "dueOn: String"],
      returns: "ToDoChange!",
      roles: TO_DO_PLANNERS,
    },
  ],
};
