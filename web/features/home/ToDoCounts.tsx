export { ToDoSummary as default } from "#web/features/to-do/index.ts";
