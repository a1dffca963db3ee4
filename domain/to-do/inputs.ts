import { array, object, string } from "yup";
import { UUID_PATTERN, isDay, textField, tooLong, uuidField } from "#domain/common";
import { optionalId, optionalText } from "#domain/organisations";
import { DUE_NAMES, MINE, UNASSIGNED } from "./filter.ts";
import { TO_DO_KIND_NAMES } from "./item.ts";
import type { ToDoFormat } from "./paths.ts";
import { MOST_ASSIGNED_AT_ONCE } from "./rules.ts";

export const LONGEST_SEARCH = 200;

export const toDoListInput = object({ organisationId: uuidField() });

export const assignToDoInput = toDoListInput.shape({
  itemIds: array(uuidField())
    .required()
    .min(1, "Choose at least one item")
    .max(MOST_ASSIGNED_AT_ONCE, `Choose up to ${MOST_ASSIGNED_AT_ONCE} items at once`),
  ownerId: optionalId(),
});

export const rescheduleToDoInput = toDoListInput.shape({
  itemId: uuidField(),
  dueOn: optionalText().test(
    "day",
    "Enter a real date as dd/mm/yyyy",
    (text) => !text || isDay(text),
  ),
});

export const toDoExportInput = toDoListInput.shape({
  format: string().required().oneOf<ToDoFormat>(["csv", "xlsx"]),
  kind: string().oneOf(TO_DO_KIND_NAMES),
  due: string().oneOf(DUE_NAMES),
  owner: textField().test(
    "owner",
    `owner must be ${MINE}, ${UNASSIGNED} or a user's id`,
    (owner) => !owner || [MINE, UNASSIGNED].includes(owner) || UUID_PATTERN.test(owner),
  ),
  search: textField()
    .trim()
    .max(LONGEST_SEARCH, tooLong(LONGEST_SEARCH))
    .matches(/^[^\0]*$/, "Remove the null character"),
});
